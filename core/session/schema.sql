-- The tables of a .pclens file. docs/sessions.md explains the packed columns.
-- Every id counts from 0 without gaps. Addresses and times are unsigned 64-bit numbers stored as signed ones.

CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Since version 2. "timings": each sample is one measurement, in the order of the run.
-- "estimated-stacks": the stacks were pieced together from calls between pairs of functions.
CREATE TABLE trait (name TEXT NOT NULL);

CREATE TABLE event (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    unit TEXT NOT NULL,          -- like "ns" or "bytes", or "" for a count
    generic_name TEXT NOT NULL,  -- perf's usual name for its encoding, or ""
    encoding TEXT NOT NULL,      -- equal for events that count the same thing
    modes TEXT NOT NULL,         -- the privilege levels counted, of "ukhGH"
    counter_group INTEGER,       -- shared by events that were counted together
    sampled INTEGER NOT NULL,    -- 0 for exact values
    has_skid INTEGER NOT NULL,
    computed INTEGER NOT NULL,   -- 1 if worked out from other records
    period REAL NOT NULL,        -- the largest, or with no samples the configured one
    samples INTEGER NOT NULL
);

-- Since version 3. "complete": every occurrence was sampled. "higher-is-better". "averaged": its values are levels,
-- such as rates, of which several give their mean. Since version 4 "lasts": a sample's weight is its length in time.
CREATE TABLE event_trait (event INTEGER NOT NULL, name TEXT NOT NULL);
-- Since version 3: the event that orders rows, if the input prefers one.
CREATE TABLE default_event (event INTEGER NOT NULL);

CREATE TABLE module (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,          -- unknown, file, kernel, kernel-module, kernel-symbol, vdso or anonymous
    path TEXT NOT NULL,          -- on the recording machine
    build_id TEXT NOT NULL,
    binary_path TEXT NOT NULL,   -- the file that names came from, or ""
    binary_modified INTEGER NOT NULL
);

CREATE TABLE process (id INTEGER PRIMARY KEY, pid INTEGER NOT NULL, name TEXT NOT NULL);
CREATE TABLE thread (id INTEGER PRIMARY KEY, tid INTEGER NOT NULL, name TEXT NOT NULL, process INTEGER NOT NULL);
CREATE TABLE loss (time INTEGER, count INTEGER NOT NULL, thread INTEGER, cpu INTEGER);
-- Since version 4: when all of a thread's switches were recorded.
CREATE TABLE watched_time (thread INTEGER NOT NULL, start_time INTEGER NOT NULL, end_time INTEGER NOT NULL);

-- Since version 2: the files that were merged and each process's file, and threads' labels, like "key=value".
CREATE TABLE origin (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE process_origin (process INTEGER NOT NULL, origin INTEGER NOT NULL);
CREATE TABLE thread_label (thread INTEGER NOT NULL, label TEXT NOT NULL);

-- Of a counter file. Each counted reading is a sample at the start of its interval.
CREATE TABLE counter_interval (
    id INTEGER PRIMARY KEY,
    start_time INTEGER NOT NULL,
    end_time INTEGER NOT NULL,
    whole_run INTEGER NOT NULL,
    command TEXT NOT NULL        -- of a whole run, or ""
);
-- Where an event was to be counted. An interval without a reading there is a gap.
CREATE TABLE counter_place (event INTEGER NOT NULL, thread INTEGER NOT NULL, cpu INTEGER);

CREATE TABLE source_file (id INTEGER PRIMARY KEY, path TEXT NOT NULL);

-- Copies of the hot source files, each one zstd frame. The time is in seconds since 1970.
CREATE TABLE source_text (path TEXT PRIMARY KEY, modified INTEGER NOT NULL, content BLOB NOT NULL);

CREATE TABLE function (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    module INTEGER NOT NULL,
    start_address INTEGER NOT NULL,  -- both 0, unless the module has another function of this name
    end_address INTEGER NOT NULL
);

-- Since version 2: what a function is lined up by in other runs, where that is not its name.
CREATE TABLE function_identity (function INTEGER NOT NULL, identity TEXT NOT NULL);

-- Since version 3: where a function is defined. The line is 0 unless only that tells it from a namesake.
CREATE TABLE function_place (function INTEGER NOT NULL, file TEXT NOT NULL, line INTEGER NOT NULL);

-- The machine code of sampled functions.
CREATE TABLE routine (
    module INTEGER NOT NULL,
    address INTEGER NOT NULL,
    architecture TEXT NOT NULL,  -- x86, x86-64, aarch64 or other
    whole INTEGER NOT NULL,      -- 0 if the bytes are not a whole function
    bytes BLOB NOT NULL,         -- one zstd frame
    line_offsets BLOB NOT NULL,  -- packed: where each run of bytes from one frame starts
    line_frames BLOB NOT NULL    -- packed: that frame
);

-- Since version 4: the targets of indirect jumps. Routines count from 0 in the order of their rows.
CREATE TABLE table_jump (routine INTEGER NOT NULL, from_address INTEGER NOT NULL, to_address INTEGER NOT NULL);

-- The long lists, a column at a time, in packed pieces.
--   frame:    function, file, line, inlined_into
--   pc:       module, recorded_address, address, kernel, return_address, frame
--   stack:    parent, pc
--   sample N: weight, stack, time, thread, cpu (of the event with the id N), in a counter file running,
--             and since version 2 count, unless all are 1; and 'key WORD' for each further key that the event has
CREATE TABLE packed_column (
    list TEXT NOT NULL,
    name TEXT NOT NULL,
    piece INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (list, name, piece)
);

-- What the ids in the columns 'key WORD' stand for. A file without such columns may lack this table.
CREATE TABLE column_value (
    key TEXT NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    stack INTEGER,
    thread INTEGER,
    number INTEGER NOT NULL      -- since version 4, such as a data address
);

-- In message and remedy, %1 is the count, and %2 onwards are the arguments, each ended by a zero byte.
CREATE TABLE diagnostic (
    kind TEXT NOT NULL,
    severity TEXT NOT NULL,      -- note, warning or serious
    message TEXT NOT NULL,
    remedy TEXT NOT NULL,
    arguments BLOB NOT NULL,
    count INTEGER NOT NULL,
    share REAL NOT NULL          -- since version 3: the part of the cost that it touches, or -1 if that is unknown
);

-- What the user made, in order.
CREATE TABLE metric (position INTEGER PRIMARY KEY, name TEXT NOT NULL, expression TEXT NOT NULL);
CREATE TABLE filter (
    position INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,          -- where, or an edit of the stacks: focus, drop, merge or collapse
    label TEXT NOT NULL,
    expression TEXT NOT NULL     -- a PC filter; an edit's names a function
);
CREATE TABLE note (
    position INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,          -- of what it is on, as in "report --by": function, line, time and so on
    name TEXT NOT NULL,
    module TEXT NOT NULL,
    filter TEXT NOT NULL,        -- a PC filter that passes its samples
    function TEXT NOT NULL,      -- a PC filter that names its function, or ""
    text TEXT NOT NULL           -- "" for a bookmark
);
CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Since version 2: the runs that are compared. Each is a whole session without runs of its own, cut into pieces;
-- one without pieces is this session's own profile.
CREATE TABLE compared_run (id INTEGER PRIMARY KEY, label TEXT NOT NULL);
CREATE TABLE compared_piece (run INTEGER NOT NULL, data BLOB NOT NULL);
-- Since version 4, for the runs of which it is known: the units of work done, and nanoseconds and bytes used.
CREATE TABLE compared_work (run INTEGER NOT NULL, work REAL NOT NULL);
CREATE TABLE compared_usage (run INTEGER NOT NULL, wall_time REAL NOT NULL, cpu_time REAL NOT NULL, memory REAL NOT NULL);
