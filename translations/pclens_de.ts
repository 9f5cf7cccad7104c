<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>DiagnosticList</name>
    <message numerus="yes">
        <source>Show %Ln warning(s) about less than %1 of the cost</source>
        <translation>
            <numerusform>%Ln Warnung zu weniger als %1 der Kosten zeigen</numerusform>
            <numerusform>%Ln Warnungen zu weniger als %1 der Kosten zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the cost: %2</source>
        <translation>%1 der Kosten: %2</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>Vorschau von %1</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>Some binaries or their debug information are not on this machine. Ask %1 for them? That sends their build ids.</source>
        <translation>Einige Binärdateien oder ihre Debug-Informationen fehlen auf diesem Rechner. Bei %1 danach fragen? Dabei werden ihre Build-IDs gesendet.</translation>
    </message>
    <message>
        <source>Do&amp;wnload from Now On</source>
        <translation>Ab jetzt herunter&amp;laden</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Stacks and Source</source>
        <translation>Stacks und Quelltext</translation>
    </message>
    <message>
        <source>Follow the time from a flame graph to a line</source>
        <translation>Der Zeit vom Flame-Graph bis zur Zeile folgen</translation>
    </message>
    <message>
        <source>Cache and Branch Ratios</source>
        <translation>Cache- und Sprungraten</translation>
    </message>
    <message>
        <source>See why a function is slow, from simulated counts</source>
        <translation>An simulierten Zählwerten sehen, warum eine Funktion langsam ist</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Tell a real speed-up from noise</source>
        <translation>Echte Beschleunigung von Rauschen unterscheiden</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Top-down</translation>
    </message>
    <message>
        <source>See what limits each function, from simulated counts</source>
        <translation>Sehen, was jede Funktion begrenzt, anhand simulierter Zählwerte</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Export Stacks</source>
        <translation>Stacks exportieren</translation>
    </message>
    <message>
        <source>pprof, with the shown metrics (*.pb.gz)</source>
        <translation>pprof, mit den angezeigten Metriken (*.pb.gz)</translation>
    </message>
    <message>
        <source>Folded stacks of the current metric (*.folded)</source>
        <translation>Gefaltete Stacks der aktuellen Metrik (*.folded)</translation>
    </message>
</context>
<context>
    <name>JumpDialog</name>
    <message>
        <source>Go to Anything</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Type part of a function, a metric or a command</source>
        <translation>Teil einer Funktion, einer Metrik oder eines Befehls eingeben</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Listing the functions…</source>
        <translation>Funktionen werden aufgelistet…</translation>
    </message>
    <message>
        <source>Nothing matches. Functions that the filters remove are not listed.</source>
        <translation>Keine Treffer. Herausgefilterte Funktionen werden nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Return shows a function&apos;s code. Shift+Return only selects it.</source>
        <translation>Eingabe zeigt den Code einer Funktion. Umschalt+Eingabe wählt sie nur aus.</translation>
    </message>
    <message>
        <source>%1 inclusive</source>
        <translation>%1 inklusiv</translation>
    </message>
</context>
<context>
    <name>JumpTargets</name>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Sort B&amp;y</source>
        <translation>Sor&amp;tieren nach</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Inhalt</translation>
    </message>
</context>
<context>
    <name>Overwrites</name>
    <message>
        <source>Replace File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>Rows that do not fit at this height: %1</source>
        <translation>Zeilen, die bei dieser Höhe nicht passen: %1</translation>
    </message>
    <message>
        <source>Lines that do not fit at this height: %1</source>
        <translation>Textzeilen, die bei dieser Höhe nicht passen: %1</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>A language applies from the next start. German and Chinese are model-translated.</source>
        <translation>Eine Sprache gilt ab dem nächsten Start. Deutsch und Chinesisch sind von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Where to look for what is not at its recorded path</source>
        <translation>Suchorte für Dateien, die nicht am aufgezeichneten Pfad liegen</translation>
    </message>
    <message>
        <source>&amp;Source folders:</source>
        <translation>&amp;Quelltextordner:</translation>
    </message>
    <message>
        <source>Searched for the end of a source file&apos;s path</source>
        <translation>Wird nach dem Ende des Pfads einer Quelldatei durchsucht</translation>
    </message>
    <message>
        <source>&amp;Binaries and debug files:</source>
        <translation>&amp;Binär- und Debug-Dateien:</translation>
    </message>
    <message>
        <source>Searched by build id and by name</source>
        <translation>Wird nach Build-ID und Name durchsucht</translation>
    </message>
    <message>
        <source>System &amp;root:</source>
        <translation>System&amp;wurzel:</translation>
    </message>
    <message>
        <source>Stands for / of the recording machine</source>
        <translation>Steht für / des aufzeichnenden Rechners</translation>
    </message>
    <message>
        <source>&amp;Kernel symbols:</source>
        <translation>&amp;Kernel-Symbole:</translation>
    </message>
    <message>
        <source>A copy of its /proc/kallsyms</source>
        <translation>Eine Kopie seiner /proc/kallsyms</translation>
    </message>
    <message>
        <source>Separate several folders with a colon.</source>
        <translation>Trennen Sie mehrere Ordner mit einem Doppelpunkt.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Servers in &amp;DEBUGINFOD_URLS:</source>
        <translation>Server in DEB&amp;UGINFOD_URLS:</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Erst fragen</translation>
    </message>
    <message>
        <source>Download from them</source>
        <translation>Von ihnen herunterladen</translation>
    </message>
    <message>
        <source>Never use them</source>
        <translation>Nie verwenden</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Reading Options</source>
        <translation>Leseoptionen</translation>
    </message>
    <message>
        <source>Find it out</source>
        <translation>Automatisch erkennen</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>Punkt: 1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>Komma: 1,5</translation>
    </message>
    <message>
        <source>The weights&apos; common divisor</source>
        <translation>Gemeinsamer Teiler der Gewichte</translation>
    </message>
    <message>
        <source>Timings to &amp;skip in each series:</source>
        <translation>Je Reihe zu über&amp;springende Zeiten:</translation>
    </message>
    <message>
        <source>Skip timings &amp;up to a line with:</source>
        <translation>Zeiten überspringen &amp;bis zur Zeile mit:</translation>
    </message>
    <message>
        <source>&amp;Decimal mark of tables:</source>
        <translation>&amp;Dezimalzeichen in Tabellen:</translation>
    </message>
    <message>
        <source>&amp;Period of folded stacks:</source>
        <translation>&amp;Periode gefalteter Stacks:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>P&amp;rogram of gmon.out:</source>
        <translation>P&amp;rogramm zu gmon.out:</translation>
    </message>
    <message>
        <source>&amp;CPU of counts:</source>
        <translation>&amp;CPU der Zählwerte:</translation>
    </message>
</context>
<context>
    <name>Remedies</name>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Reading Options…</source>
        <translation>Leseoptionen…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Aufzeichnen…</translation>
    </message>
    <message>
        <source>Plan Counters…</source>
        <translation>Zähler planen…</translation>
    </message>
    <message>
        <source>New Metric…</source>
        <translation>Neue Metrik…</translation>
    </message>
    <message>
        <source>Choose a Metric</source>
        <translation>Metrik wählen</translation>
    </message>
    <message>
        <source>Correct for Skid</source>
        <translation>Skid korrigieren</translation>
    </message>
    <message>
        <source>Do Not Correct</source>
        <translation>Nicht korrigieren</translation>
    </message>
    <message>
        <source>Hide Inlined Functions</source>
        <translation>Inline-Funktionen ausblenden</translation>
    </message>
    <message>
        <source>Correct for skid, or record a precise event such as cycles:pp.</source>
        <translation>Korrigieren Sie den Skid, oder zeichnen Sie ein präzises Ereignis wie cycles:pp auf.</translation>
    </message>
    <message>
        <source>That is an estimate, which a precise event such as cycles:pp does not need.</source>
        <translation>Das ist eine Schätzung, die ein präzises Ereignis wie cycles:pp nicht braucht.</translation>
    </message>
    <message>
        <source>Hide inlined functions to see whether the caller changed as a whole.</source>
        <translation>Blenden Sie Inline-Funktionen aus, um zu sehen, ob sich der Aufrufer als Ganzes geändert hat.</translation>
    </message>
    <message>
        <source>Choose one of them as the metric.</source>
        <translation>Wählen Sie eines davon als Metrik.</translation>
    </message>
    <message>
        <source>Compare their sum, as a metric with the formula %4.</source>
        <translation>Vergleichen Sie ihre Summe, als Metrik mit der Formel %4.</translation>
    </message>
    <message>
        <source>Compare what the samples stand for, with the metric %2.</source>
        <translation>Vergleichen Sie mit der Metrik %2, wofür die Samples stehen.</translation>
    </message>
    <message>
        <source>%1: fits several formats: %t2. Choose one in the reading options.</source>
        <translation>%1: passt zu mehreren Formaten: %t2. Wählen Sie eines in den Leseoptionen.</translation>
    </message>
    <message>
        <source>%1: holds nothing in the format %2, which the reading options ask for.</source>
        <translation>%1: enthält nichts im Format %2, das die Leseoptionen verlangen.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“System root”</source>
        <translation>„Systemwurzel“</translation>
    </message>
    <message>
        <source>“Binaries and debug files”</source>
        <translation>„Binär- und Debug-Dateien“</translation>
    </message>
    <message>
        <source>“Kernel symbols”</source>
        <translation>„Kernel-Symbole“</translation>
    </message>
    <message>
        <source>“Servers in DEBUGINFOD_URLS”</source>
        <translation>„Server in DEBUGINFOD_URLS“</translation>
    </message>
    <message>
        <source>“Format”</source>
        <translation>„Format“</translation>
    </message>
    <message>
        <source>“Period of folded stacks”</source>
        <translation>„Periode gefalteter Stacks“</translation>
    </message>
    <message>
        <source>“Skip timings up to a line with”</source>
        <translation>„Zeiten überspringen bis zur Zeile mit“</translation>
    </message>
    <message>
        <source>“Timings to skip in each series”</source>
        <translation>„Je Reihe zu überspringende Zeiten“</translation>
    </message>
    <message>
        <source>“Decimal mark: Point”</source>
        <translation>„Dezimalzeichen: Punkt“</translation>
    </message>
    <message>
        <source>“Decimal mark: Comma”</source>
        <translation>„Dezimalzeichen: Komma“</translation>
    </message>
    <message>
        <source>“Plan Counters” for</source>
        <translation>„Zähler planen“ für</translation>
    </message>
    <message>
        <source>“Plan Counters”</source>
        <translation>„Zähler planen“</translation>
    </message>
    <message>
        <source>What Is My Code…</source>
        <translation>Was ist mein Code…</translation>
    </message>
    <message>
        <source>Add repeats of both labels to settle it.</source>
        <translation>Fügen Sie Wiederholungen beider Labels hinzu, um das zu klären.</translation>
    </message>
    <message>
        <source>To have them judged, add it to your code.</source>
        <translation>Damit sie beurteilt werden, zählen Sie es zu Ihrem Code.</translation>
    </message>
    <message>
        <source>“Work” in the list of runs</source>
        <translation>„Arbeit“ in der Liste der Läufe</translation>
    </message>
    <message>
        <source>“Program of gmon.out”</source>
        <translation>„Programm zu gmon.out“</translation>
    </message>
    <message>
        <source>“CPU of counts”</source>
        <translation>„CPU der Zählwerte“</translation>
    </message>
    <message>
        <source>Add Runs…</source>
        <translation>Läufe hinzufügen…</translation>
    </message>
    <message>
        <source>Show the Runs</source>
        <translation>Läufe zeigen</translation>
    </message>
    <message>
        <source>Record it with the default options.</source>
        <translation>Zeichnen Sie es mit den Standardoptionen auf.</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%1 sample(s)</source>
        <translation>
            <numerusform>%1 Sample</numerusform>
            <numerusform>%1 Samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 value(s)</source>
        <translation>
            <numerusform>%1 Wert</numerusform>
            <numerusform>%1 Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reading(s)</source>
        <translation>
            <numerusform>%1 Zählerstand</numerusform>
            <numerusform>%1 Zählerstände</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScopeSwitches</name>
    <message>
        <source>Correct for skid</source>
        <translation>Skid korrigieren</translation>
    </message>
    <message>
        <source>Timers and imprecise events are reported a little late. This moves their samples to the previous instruction.</source>
        <translation>Timer und unpräzise Ereignisse werden etwas zu spät gemeldet. Dies verschiebt ihre Samples auf die vorige Instruktion.</translation>
    </message>
    <message>
        <source>Inlined functions</source>
        <translation>Inline-Funktionen</translation>
    </message>
    <message>
        <source>Gives inlined functions rows of their own. Without this they count as their callers, as in perf report.</source>
        <translation>Gibt Inline-Funktionen eigene Zeilen. Sonst zählen sie zu ihren Aufrufern, wie in perf report.</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>Mein Code</translation>
    </message>
    <message>
        <source>Charges the cost of libraries, system headers and the kernel to the line of yours that caused it.</source>
        <translation>Rechnet die Kosten von Bibliotheken, System-Headern und Kernel Ihrer Zeile zu, die sie verursacht hat.</translation>
    </message>
    <message>
        <source>To correct the guess, give a module or a source path on each line, like libfoo.so* or */third_party/*.</source>
        <translation>Um die Schätzung zu korrigieren, geben Sie je Zeile ein Modul oder einen Quellpfad an, etwa libfoo.so* oder */third_party/*.</translation>
    </message>
    <message>
        <source>&amp;Mine:</source>
        <translation>&amp;Meiner:</translation>
    </message>
    <message>
        <source>&amp;Not mine:</source>
        <translation>&amp;Nicht meiner:</translation>
    </message>
</context>
<context>
    <name>SelectionActions</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Filter to &amp;This</source>
        <translation>&amp;Nur dies zeigen</translation>
    </message>
    <message>
        <source>Filter This &amp;Out</source>
        <translation>Dies &amp;ausblenden</translation>
    </message>
    <message>
        <source>Foc&amp;us on Function</source>
        <translation>F&amp;okus auf Funktion</translation>
    </message>
    <message>
        <source>&amp;Drop Stacks with Function</source>
        <translation>Stacks mit Funktion &amp;verwerfen</translation>
    </message>
    <message>
        <source>&amp;Merge Function into Caller</source>
        <translation>Funktion dem Aufrufer &amp;zuschlagen</translation>
    </message>
    <message>
        <source>Co&amp;llapse Recursion</source>
        <translation>&amp;Rekursion einklappen</translation>
    </message>
    <message>
        <source>&amp;Show Code</source>
        <translation>&amp;Code zeigen</translation>
    </message>
    <message>
        <source>Add or Remove &amp;Bookmark</source>
        <translation>&amp;Lesezeichen setzen oder entfernen</translation>
    </message>
    <message>
        <source>&amp;Write a Note…</source>
        <translation>Notiz &amp;schreiben…</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>Na&amp;men kopieren</translation>
    </message>
    <message>
        <source>Note on %1 (Ctrl+Return keeps it):</source>
        <translation>Notiz zu %1 (Strg+Eingabe übernimmt sie):</translation>
    </message>
</context>
<context>
    <name>Selections</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation>Fokus auf %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>%1 verwerfen</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>collapse recursion of %1</source>
        <translation>Rekursion von %1 einklappen</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Every sample has the same period.</source>
        <translation>Jedes Sample hat dieselbe Periode.</translation>
    </message>
    <message>
        <source>The events have different periods. Values are weighted by period and so are right, but sample counts do not compare.</source>
        <translation>Die Ereignisse haben verschiedene Perioden. Die Werte sind nach Periode gewichtet und daher richtig, aber die Sample-Zahlen sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>The period varies, as it does in frequency mode. Each sample is weighted by its own.</source>
        <translation>Die Periode schwankt, wie im Frequenzmodus üblich. Jedes Sample ist mit seiner eigenen gewichtet.</translation>
    </message>
    <message>
        <source>No event matches, so there is no value.</source>
        <translation>Kein Ereignis passt, daher gibt es keinen Wert.</translation>
    </message>
    <message>
        <source>The values have no period: they are exact, or sums of an unknown number of samples.</source>
        <translation>Die Werte haben keine Periode: Sie sind exakt oder Summen unbekannt vieler Samples.</translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation>Nativer Name: %1</translation>
    </message>
    <message>
        <source>Period check: %1. %2</source>
        <translation>Periodenprüfung: %1. %2</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 has two series called %2. Give them different names.</source>
        <translation>%1 hat zwei Reihen namens %2. Geben Sie ihnen verschiedene Namen.</translation>
    </message>
    <message>
        <source>Noise comes from the repeats: each run counts as one measurement, however many calls it has. Two runs a label show only large changes; three or more do much better.</source>
        <translation>Das Rauschen ergibt sich aus den Wiederholungen: Jeder Lauf zählt als eine Messung, gleich wie viele Aufrufe er hat. Zwei Läufe je Label zeigen nur große Änderungen; drei oder mehr sind weit besser.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>per run</source>
        <translation>je Lauf</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>std/mean</source>
        <translation>Std/Mittel</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>what differs</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>added (within noise)</source>
        <translation>neu (im Rauschen)</translation>
    </message>
    <message>
        <source>removed (within noise)</source>
        <translation>entfallen (im Rauschen)</translation>
    </message>
    <message>
        <source>Rows past %L1×: %2 slower, %3 faster, %4 unsure.</source>
        <translation>Zeilen jenseits von %L1×: %2 langsamer, %3 schneller, %4 unsicher.</translation>
    </message>
    <message>
        <source>Beyond noise: %1 added, %2 removed.</source>
        <translation>Über dem Rauschen: %1 neu, %2 entfallen.</translation>
    </message>
    <message>
        <source>Give the name of the compared metric or column.</source>
        <translation>Geben Sie den Namen der verglichenen Metrik oder Spalte an.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>%1 has no call stacks, which a flame graph needs. Record with perf record -g or --call-graph dwarf.</source>
        <translation>%1 hat keine Aufruf-Stacks, die ein Flame-Graph braucht. Zeichnen Sie mit perf record -g oder --call-graph dwarf auf.</translation>
    </message>
    <message>
        <source>Noise is the sampling error: no row has enough samples for the repeats to show run-to-run noise.</source>
        <translation>Das Rauschen ist der Stichprobenfehler: Keine Zeile hat so viele Samples, dass die Wiederholungen das Rauschen zwischen Läufen zeigen.</translation>
    </message>
    <message>
        <source>Noise comes from the repeats: the values are exact, and each run is one measurement.</source>
        <translation>Das Rauschen ergibt sich aus den Wiederholungen: Die Werte sind exakt, und jeder Lauf ist eine Messung.</translation>
    </message>
    <message>
        <source>The runs recorded different events: %2 has %3, and %4 has %5.</source>
        <translation>Die Läufe haben verschiedene Ereignisse aufgezeichnet: %2 hat %3, und %4 hat %5.</translation>
    </message>
    <message>
        <source>Record all runs with the same options.</source>
        <translation>Zeichnen Sie alle Läufe mit denselben Optionen auf.</translation>
    </message>
    <message>
        <source>The runs were made on different CPUs: %2 on %3, and %4 on %5.</source>
        <translation>Die Läufe stammen von verschiedenen CPUs: %2 von %3 und %4 von %5.</translation>
    </message>
    <message>
        <source>A change may come from the machine rather than the program.</source>
        <translation>Eine Änderung kann am Rechner liegen statt am Programm.</translation>
    </message>
    <message>
        <source>The runs have different commands: %2 ran &apos;%3&apos;, and %4 ran &apos;%5&apos;.</source>
        <translation>Die Läufe haben verschiedene Befehle: %2 führte „%3“ aus und %4 „%5“.</translation>
    </message>
    <message>
        <source>Values are absolute, so make sure that they did the same work.</source>
        <translation>Die Werte sind absolut; stellen Sie also sicher, dass dieselbe Arbeit getan wurde.</translation>
    </message>
    <message>
        <source>%2 is given more than once under %3, which makes noise look too small.</source>
        <translation>%2 ist unter %3 mehrfach angegeben, wodurch das Rauschen zu klein erscheint.</translation>
    </message>
    <message>
        <source>Record each repeat anew.</source>
        <translation>Zeichnen Sie jede Wiederholung neu auf.</translation>
    </message>
    <message>
        <source>%2 holds %1 runs of one command, and each counts as a repeat.</source>
        <translation>%2 enthält %1 Läufe eines Befehls, und jeder zählt als Wiederholung.</translation>
    </message>
    <message>
        <source>%2 has no sample of %3, so all its values are 0 or missing.</source>
        <translation>%2 hat kein Sample von %3, daher sind alle Werte 0 oder fehlen.</translation>
    </message>
    <message>
        <source>Check that it was recorded to the end.</source>
        <translation>Prüfen Sie, ob bis zum Ende aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>In the runs too, but not compared: %2.</source>
        <translation>Auch in den Läufen, aber nicht verglichen: %2.</translation>
    </message>
    <message>
        <source>Choose one with --metric.</source>
        <translation>Wählen Sie eine mit --metric.</translation>
    </message>
    <message>
        <source>%2 is compared without %3, so work that moved to another kind of core looks like a change.</source>
        <translation>%2 wird ohne %3 verglichen, daher sieht Arbeit, die auf eine andere Kernart gewandert ist, wie eine Änderung aus.</translation>
    </message>
    <message>
        <source>Compare their sum with --metric %4.</source>
        <translation>Vergleichen Sie ihre Summe mit --metric %4.</translation>
    </message>
    <message>
        <source>The runs were sampled at different rates, so their numbers of samples do not compare.</source>
        <translation>Die Läufe wurden mit verschiedenen Raten gesampelt, daher sind ihre Sample-Zahlen nicht vergleichbar.</translation>
    </message>
    <message>
        <source>Compare what the samples stand for, with --metric %2.</source>
        <translation>Vergleichen Sie mit --metric %2, wofür die Samples stehen.</translation>
    </message>
    <message>
        <source>%1 has no samples to compare.</source>
        <translation>%1 hat keine Samples zum Vergleichen.</translation>
    </message>
    <message>
        <source>%1 lacks the events for %2. It has: %3. Choose a metric that all the runs have.</source>
        <translation>In %1 fehlen die Ereignisse für %2. Vorhanden sind: %3. Wählen Sie eine Metrik, die alle Läufe haben.</translation>
    </message>
    <message>
        <source>The events of %1 have other units in %2 than in %3.</source>
        <translation>Die Ereignisse von %1 haben in %2 andere Einheiten als in %3.</translation>
    </message>
    <message>
        <source>%1 (%t2) and %3 (%t4) do not compare: runs must all be sampled profiles, all exact profiles, all counter files or all timings.</source>
        <translation>%1 (%t2) und %3 (%t4) sind nicht vergleichbar: Die Läufe müssen alle Sampling-Profile, alle exakte Profile, alle Zählerdateien oder alle Zeitmessungen sein.</translation>
    </message>
    <message>
        <source>A comparison needs runs under two labels or more.</source>
        <translation>Ein Vergleich braucht Läufe unter mindestens zwei Labels.</translation>
    </message>
    <message>
        <source>%1: %2 is in %3 in one run and has no unit in another. Give it a unit in both.</source>
        <translation>%1: %2 ist in einem Lauf in %3 angegeben und hat in einem anderen keine Einheit. Geben Sie in beiden eine Einheit an.</translation>
    </message>
    <message>
        <source>%1: %2 is in %3, which does not convert to the %4 of the other runs.</source>
        <translation>%1: %2 ist in %3 angegeben, was sich nicht in die Einheit %4 der anderen Läufe umrechnen lässt.</translation>
    </message>
    <message>
        <source>%2 is %L3, past its warning level of %L4.</source>
        <translation>%2 beträgt %L3 und liegt jenseits der Warnschwelle von %L4.</translation>
    </message>
    <message>
        <source>%2 is %L3 overall, but past its warning level of %L4 in %1 of %5 intervals.</source>
        <translation>%2 beträgt insgesamt %L3, liegt aber in %1 von %5 Intervallen jenseits der Warnschwelle von %L4.</translation>
    </message>
    <message>
        <source>There are no samples with times. Record with perf record -T.</source>
        <translation>Es gibt keine Samples mit Zeiten. Zeichnen Sie mit perf record -T auf.</translation>
    </message>
    <message>
        <source>%2 has no values for %3: the values of %4 (%5) and of %6 (%7) do not pair up row by row.</source>
        <translation>%2 hat keine Werte für %3: Die Werte von %4 (%5) und von %6 (%7) passen nicht Zeile für Zeile zusammen.</translation>
    </message>
    <message>
        <source>A formula needs a value of each of its columns in every row. Names affected: %1.</source>
        <translation>Eine Formel braucht in jeder Zeile einen Wert aus jeder ihrer Spalten. Betroffene Namen: %1.</translation>
    </message>
    <message>
        <source>%2 has no values: those of %3 (%4) and of %5 (%6) do not pair up row by row.</source>
        <translation>%2 hat keine Werte: Die von %3 (%4) und von %5 (%6) passen nicht Zeile für Zeile zusammen.</translation>
    </message>
    <message>
        <source>A formula needs a value of each of its columns in every row.</source>
        <translation>Eine Formel braucht in jeder Zeile einen Wert aus jeder ihrer Spalten.</translation>
    </message>
    <message>
        <source>%2 has no values: both %3 and %4 have empty cells, so their values do not pair up row by row.</source>
        <translation>%2 hat keine Werte: Sowohl %3 als auch %4 haben leere Zellen, daher passen ihre Werte nicht Zeile für Zeile zusammen.</translation>
    </message>
    <message>
        <source>Fill in or remove those rows.</source>
        <translation>Füllen Sie diese Zeilen aus oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>No series matches %1; add * to match a part of a name. The series are: %2</source>
        <translation>Keine Reihe passt zu %1; ergänzen Sie *, um einen Namensteil zu treffen. Die Reihen sind: %2</translation>
    </message>
    <message>
        <source>Folded stacks cannot hold some characters of a name, such as &apos;;&apos;. Names changed: %1, as in %2.</source>
        <translation>Gefaltete Stacks können manche Zeichen eines Namens nicht enthalten, etwa „;“. Geänderte Namen: %1, zum Beispiel %2.</translation>
    </message>
    <message>
        <source>Write pprof to keep them as they are.</source>
        <translation>Schreiben Sie pprof, um sie unverändert zu behalten.</translation>
    </message>
    <message>
        <source>Writing stacks</source>
        <translation>Stacks werden geschrieben</translation>
    </message>
    <message>
        <source>The input holds calls but no stacks. The stacks written are estimates, and the file cannot say so.</source>
        <translation>Die Eingabe enthält Aufrufe, aber keine Stacks. Die geschriebenen Stacks sind Schätzungen, was die Datei nicht vermerken kann.</translation>
    </message>
    <message>
        <source>Save a session to keep that mark.</source>
        <translation>Speichern Sie eine Sitzung, um diesen Vermerk zu behalten.</translation>
    </message>
    <message>
        <source>No sample passes the filters, so the file holds none.</source>
        <translation>Kein Sample kommt durch die Filter, daher enthält die Datei keines.</translation>
    </message>
    <message>
        <source>%1: holds counts without stacks, so it can only be saved as a session</source>
        <translation>%1: enthält Zählwerte ohne Stacks und lässt sich daher nur als Sitzung speichern</translation>
    </message>
    <message>
        <source>There is no metric to write</source>
        <translation>Es gibt keine Metrik zum Schreiben</translation>
    </message>
    <message>
        <source>The metric %1 does not add up over stacks, and other tools would add it up. Write the metrics that it is made of, or save a session.</source>
        <translation>Die Metrik %1 lässt sich nicht über Stacks summieren, andere Werkzeuge würden das aber tun. Schreiben Sie die Metriken, aus denen sie besteht, oder speichern Sie eine Sitzung.</translation>
    </message>
    <message>
        <source>The metric %1 has no value in this profile</source>
        <translation>Die Metrik %1 hat in diesem Profil keinen Wert</translation>
    </message>
    <message>
        <source>Adding up samples</source>
        <translation>Samples werden summiert</translation>
    </message>
    <message>
        <source>The values of the metric %1 are too large to write</source>
        <translation>Die Werte der Metrik %1 sind zum Schreiben zu groß</translation>
    </message>
    <message>
        <source>The JSON that starts on line %2 breaks off. Only the benchmarks that are whole were read.</source>
        <translation>Das JSON ab Zeile %2 bricht ab. Nur die vollständigen Benchmarks wurden gelesen.</translation>
    </message>
    <message>
        <source>Let the benchmarks finish.</source>
        <translation>Lassen Sie die Benchmarks zu Ende laufen.</translation>
    </message>
    <message>
        <source>Runs that failed and have no time: %1. The first is %2.</source>
        <translation>Fehlgeschlagene Läufe ohne Zeit: %1. Der erste ist %2.</translation>
    </message>
    <message>
        <source>Runs that were skipped and have no time: %1. The first is %2.</source>
        <translation>Übersprungene Läufe ohne Zeit: %1. Der erste ist %2.</translation>
    </message>
    <message>
        <source>Values that are missing, not finite or in an unknown unit were left out: %1. The first is %2.</source>
        <translation>Werte, die fehlen, nicht endlich sind oder eine unbekannte Einheit haben, wurden ausgelassen: %1. Der erste ist %2.</translation>
    </message>
    <message>
        <source>Benchmarks for which the file holds only statistics, so that their mean stands as one value without any spread: %1. The first is %2.</source>
        <translation>Benchmarks, zu denen die Datei nur Statistiken enthält, sodass ihr Mittelwert als einzelner Wert ohne Streuung steht: %1. Der erste ist %2.</translation>
    </message>
    <message>
        <source>Write the file with every run in it: for Google Benchmark, without --benchmark_report_aggregates_only.</source>
        <translation>Schreiben Sie die Datei mit allen Läufen: bei Google Benchmark ohne --benchmark_report_aggregates_only.</translation>
    </message>
    <message>
        <source>Runs that did not exit with status 0, and whose times are included: %1. The first is of %2.</source>
        <translation>Läufe, die nicht mit Status 0 endeten und deren Zeiten enthalten sind: %1. Der erste gehört zu %2.</translation>
    </message>
    <message>
        <source>A command that fails may end early. Run hyperfine without --ignore-failure.</source>
        <translation>Ein fehlschlagender Befehl endet womöglich vorzeitig. Starten Sie hyperfine ohne --ignore-failure.</translation>
    </message>
    <message>
        <source>The CPU&apos;s frequency was free to change, which adds noise to the times.</source>
        <translation>Die CPU-Frequenz konnte sich ändern, was die Zeiten verrauscht.</translation>
    </message>
    <message>
        <source>Set the performance governor while measuring.</source>
        <translation>Stellen Sie zum Messen den Governor performance ein.</translation>
    </message>
    <message>
        <source>the JSON nests more than %1 levels deep</source>
        <translation>das JSON ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1. If the program prints into it, write it to a file of its own with --benchmark_out or --export-json.</source>
        <translation>das JSON ist beschädigt: %1. Falls das Programm hineinschreibt, leiten Sie es mit --benchmark_out oder --export-json in eine eigene Datei.</translation>
    </message>
    <message>
        <source>%1: --skip-until needs a log or a table. For JSON, use --skip.</source>
        <translation>%1: --skip-until braucht ein Log oder eine Tabelle. Verwenden Sie für JSON --skip.</translation>
    </message>
    <message>
        <source>%1: is larger than the %2 MiB that a benchmark&apos;s JSON may have</source>
        <translation>%1: ist größer als die %2 MiB, die das JSON eines Benchmarks haben darf</translation>
    </message>
    <message>
        <source>Reading the benchmarks</source>
        <translation>Benchmarks werden gelesen</translation>
    </message>
    <message>
        <source>%1: holds no times. Every benchmark failed or was skipped, or none was run.</source>
        <translation>%1: enthält keine Zeiten. Jeder Benchmark schlug fehl oder wurde übersprungen, oder keiner lief.</translation>
    </message>
    <message>
        <source>%1: the JSON breaks off before any benchmark has a time</source>
        <translation>%1: das JSON bricht ab, bevor ein Benchmark eine Zeit hat</translation>
    </message>
    <message>
        <source>%1: its times are missing, are not JSON numbers, or have an unknown unit</source>
        <translation>%1: die Zeiten fehlen, sind keine JSON-Zahlen oder haben eine unbekannte Einheit</translation>
    </message>
    <message>
        <source>Reading costs and calls</source>
        <translation>Kosten und Aufrufe werden gelesen</translation>
    </message>
    <message>
        <source>Estimating call stacks</source>
        <translation>Aufruf-Stacks werden geschätzt</translation>
    </message>
    <message>
        <source>The file holds calls between pairs of functions, not stacks. Self cost, inclusive cost and direct callers and callees are as recorded, but how cost divides over longer paths is estimated.</source>
        <translation>Die Datei enthält Aufrufe zwischen Funktionspaaren, keine Stacks. Exklusive und inklusive Kosten sowie direkte Aufrufer und Aufgerufene sind wie aufgezeichnet, aber die Aufteilung der Kosten auf längere Pfade ist geschätzt.</translation>
    </message>
    <message>
        <source>Callgrind&apos;s --separate-callers=N records longer paths.</source>
        <translation>Callgrinds --separate-callers=N zeichnet längere Pfade auf.</translation>
    </message>
    <message>
        <source>Functions that call each other in a cycle, and whose inclusive cost, callers and callees are therefore estimated: %1. The costliest is %2.</source>
        <translation>Funktionen, die einander im Kreis aufrufen und deren inklusive Kosten, Aufrufer und Aufgerufene daher geschätzt sind: %1. Die teuerste ist %2.</translation>
    </message>
    <message>
        <source>Their self cost is exact. Callgrind&apos;s --separate-callers=N breaks cycles up.</source>
        <translation>Ihre exklusiven Kosten sind exakt. Callgrinds --separate-callers=N bricht solche Kreise auf.</translation>
    </message>
    <message>
        <source>Functions that cost less than the calls to them claim: %1. The most is missing in %2: %3 of %4.</source>
        <translation>Funktionen, die weniger kosten, als ihre Aufrufe angeben: %1. Am meisten fehlt in %2: %3 von %4.</translation>
    </message>
    <message>
        <source>The difference is left out of their callers&apos; inclusive cost, so that none exceeds the total.</source>
        <translation>Die Differenz fehlt in den inklusiven Kosten ihrer Aufrufer, damit keiner die Summe übersteigt.</translation>
    </message>
    <message>
        <source>The file defines %2 by a formula, which is not applied.</source>
        <translation>Die Datei definiert %2 durch eine Formel, die nicht angewendet wird.</translation>
    </message>
    <message>
        <source>Add it as a metric: %2=%3</source>
        <translation>Fügen Sie sie als Metrik hinzu: %2=%3</translation>
    </message>
    <message>
        <source>this is version %1 of the Callgrind format, and pclens reads version 1</source>
        <translation>dies ist Version %1 des Callgrind-Formats, pclens liest Version 1</translation>
    </message>
    <message>
        <source>there are more than %1 events</source>
        <translation>es gibt mehr als %1 Ereignisse</translation>
    </message>
    <message>
        <source>the event %1 is listed twice</source>
        <translation>das Ereignis %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>positions can only be instr, bb and line</source>
        <translation>positions kann nur instr, bb und line sein</translation>
    </message>
    <message>
        <source>References to names that the file never gave are shown as [unknown]: %1, starting at line %2.</source>
        <translation>Verweise auf Namen, die die Datei nie nennt, erscheinen als [unknown]: %1, ab Zeile %2.</translation>
    </message>
    <message>
        <source>Check that the start of the file is not missing.</source>
        <translation>Prüfen Sie, ob der Anfang der Datei fehlt.</translation>
    </message>
    <message>
        <source>Lines that are not in Callgrind&apos;s format were skipped: %1, starting at line %2. Cost that follows such a line may be charged to the wrong place.</source>
        <translation>Zeilen, die nicht dem Callgrind-Format entsprechen, wurden übersprungen: %1, ab Zeile %2. Kosten nach einer solchen Zeile sind womöglich falsch zugeordnet.</translation>
    </message>
    <message>
        <source>Check that the file is whole and holds nothing else.</source>
        <translation>Prüfen Sie, ob die Datei vollständig ist und nichts anderes enthält.</translation>
    </message>
    <message>
        <source>The file ends at line %2 without its totals, so it was cut short and functions are missing.</source>
        <translation>Die Datei endet in Zeile %2 ohne ihre Summen; sie ist also abgeschnitten, und es fehlen Funktionen.</translation>
    </message>
    <message>
        <source>Check for a full disk, and run Valgrind again.</source>
        <translation>Prüfen Sie, ob der Datenträger voll ist, und starten Sie Valgrind erneut.</translation>
    </message>
    <message>
        <source>The last line has no line end. If the file was cut short there, cost is missing.</source>
        <translation>Die letzte Zeile hat kein Zeilenende. Falls die Datei dort abgeschnitten wurde, fehlen Kosten.</translation>
    </message>
    <message>
        <source>Line %2 gives a total of %3 for %4, but the cost lines before it add up to %5, which is shown.</source>
        <translation>Zeile %2 nennt für %4 die Summe %3, aber die Kostenzeilen davor ergeben %5, was angezeigt wird.</translation>
    </message>
    <message>
        <source>Check that the file is whole.</source>
        <translation>Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>the costs add up to more than 62 bits can hold</source>
        <translation>die Summe der Kosten passt nicht in 62 Bit</translation>
    </message>
    <message>
        <source>the file ends without an &quot;events:&quot; line</source>
        <translation>die Datei endet ohne eine Zeile „events:“</translation>
    </message>
    <message>
        <source>%1: the calls form too many long paths to be turned into stacks</source>
        <translation>%1: die Aufrufe bilden zu viele lange Pfade, um daraus Stacks zu machen</translation>
    </message>
    <message>
        <source>Folded stacks do not say how many samples were taken. The intervals assume that one sample weighs %2, the weights&apos; greatest common divisor.</source>
        <translation>Gefaltete Stacks geben die Zahl der Samples nicht an. Die Intervalle nehmen an, dass ein Sample %2 wiegt, den größten gemeinsamen Teiler der Gewichte.</translation>
    </message>
    <message>
        <source>If a sample weighs more, the intervals are too narrow: give its weight with --period.</source>
        <translation>Wiegt ein Sample mehr, sind die Intervalle zu eng: Geben Sie sein Gewicht mit --period an.</translation>
    </message>
    <message>
        <source>The weights are fractional or too large to tell the number of samples, so there are no intervals.</source>
        <translation>Die Gewichte sind gebrochen oder zu groß, um die Zahl der Samples zu erkennen, daher gibt es keine Intervalle.</translation>
    </message>
    <message>
        <source>Give the weight of one sample with --period.</source>
        <translation>Geben Sie das Gewicht eines Samples mit --period an.</translation>
    </message>
    <message>
        <source>Some weights are negative, as in a difference of profiles, so there are no intervals and shares can exceed 100%.</source>
        <translation>Einige Gewichte sind negativ, wie bei einer Differenz von Profilen; daher gibt es keine Intervalle, und Anteile können 100% übersteigen.</translation>
    </message>
    <message>
        <source>Open the two profiles and compare them.</source>
        <translation>Öffnen Sie beide Profile und vergleichen Sie sie.</translation>
    </message>
    <message>
        <source>Lines that do not end in a space and a weight were skipped: %1, starting at line %2.</source>
        <translation>Zeilen, die nicht mit einem Leerzeichen und einem Gewicht enden, wurden übersprungen: %1, ab Zeile %2.</translation>
    </message>
    <message>
        <source>Check that the file is whole and holds nothing but stacks.</source>
        <translation>Prüfen Sie, ob die Datei vollständig ist und nur Stacks enthält.</translation>
    </message>
    <message>
        <source>The last line has no line end. If the file was cut short there, that line&apos;s weight is too small.</source>
        <translation>Die letzte Zeile hat kein Zeilenende. Falls die Datei dort abgeschnitten wurde, ist das Gewicht dieser Zeile zu klein.</translation>
    </message>
    <message>
        <source>Reading samples</source>
        <translation>Samples werden gelesen</translation>
    </message>
    <message>
        <source>%1: looks like folded stacks, but no line ends in a weight</source>
        <translation>%1: sieht nach gefalteten Stacks aus, aber keine Zeile endet mit einem Gewicht</translation>
    </message>
    <message>
        <source>HPCToolkit databases</source>
        <translation>HPCToolkit-Datenbanken</translation>
    </message>
    <message>
        <source>gperftools CPU profiles</source>
        <translation>gperftools-CPU-Profile</translation>
    </message>
    <message>
        <source>Callgrind and Cachegrind output</source>
        <translation>Ausgaben von Callgrind und Cachegrind</translation>
    </message>
    <message>
        <source>oneDNN verbose logs</source>
        <translation>oneDNN-Verbose-Logs</translation>
    </message>
    <message>
        <source>the JSON of Google Benchmark and hyperfine</source>
        <translation>das JSON von Google Benchmark und hyperfine</translation>
    </message>
    <message>
        <source>perf script text</source>
        <translation>Text von perf script</translation>
    </message>
    <message>
        <source>perf stat output</source>
        <translation>Ausgaben von perf stat</translation>
    </message>
    <message>
        <source>folded stacks</source>
        <translation>gefaltete Stacks</translation>
    </message>
    <message>
        <source>tables of measurements</source>
        <translation>Messwerttabellen</translation>
    </message>
    <message>
        <source>%t1, %t2</source>
        <translation>%t1, %t2</translation>
    </message>
    <message>
        <source>%1: is empty</source>
        <translation>%1: ist leer</translation>
    </message>
    <message>
        <source>The profile is cut short or damaged at byte %2. Only what comes before that is shown.</source>
        <translation>Das Profil ist bei Byte %2 abgeschnitten oder beschädigt. Nur der Teil davor wird angezeigt.</translation>
    </message>
    <message>
        <source>Let the program exit normally, or call ProfilerStop(), so that the profile is finished.</source>
        <translation>Lassen Sie das Programm normal enden oder rufen Sie ProfilerStop() auf, damit das Profil abgeschlossen wird.</translation>
    </message>
    <message>
        <source>The profile does not list the program&apos;s mappings, so its addresses have no modules or names.</source>
        <translation>Das Profil nennt die Mappings des Programms nicht, daher haben seine Adressen weder Module noch Namen.</translation>
    </message>
    <message>
        <source>Let pprof add them: pprof -proto PROGRAM PROFILE.</source>
        <translation>Lassen Sie pprof sie ergänzen: pprof -proto PROGRAMM PROFIL.</translation>
    </message>
    <message>
        <source>The recording has no samples.</source>
        <translation>Die Aufzeichnung hat keine Samples.</translation>
    </message>
    <message>
        <source>Record for longer, or raise CPUPROFILE_FREQUENCY.</source>
        <translation>Zeichnen Sie länger auf oder erhöhen Sie CPUPROFILE_FREQUENCY.</translation>
    </message>
    <message>
        <source>%1: is larger than 2 GiB, the most that pclens reads in this format</source>
        <translation>%1: ist größer als 2 GiB; mehr liest pclens in diesem Format nicht</translation>
    </message>
    <message>
        <source>%1: the header of this gperftools profile is damaged</source>
        <translation>%1: der Header dieses gperftools-Profils ist beschädigt</translation>
    </message>
    <message>
        <source>gperftools CPU profile</source>
        <translation>gperftools-CPU-Profil</translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 is too small for its fields</source>
        <translation>ist beschädigt: Der Kontext bei Byte %1 ist zu klein für seine Felder</translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 does not fit in its list</source>
        <translation>ist beschädigt: Der Kontext bei Byte %1 passt nicht in seine Liste</translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 has the number of another</source>
        <translation>ist beschädigt: Der Kontext bei Byte %1 hat die Nummer eines anderen</translation>
    </message>
    <message>
        <source>is damaged: its names overlap, as at byte %1</source>
        <translation>ist beschädigt: Die Namen überlappen sich, etwa bei Byte %1</translation>
    </message>
    <message>
        <source>is damaged: the structures at byte %1 are too small</source>
        <translation>ist beschädigt: Die Strukturen bei Byte %1 sind zu klein</translation>
    </message>
    <message>
        <source>is damaged or cut short: what should be at byte %1 lies outside the file or its section</source>
        <translation>ist beschädigt oder abgeschnitten: Was bei Byte %1 stehen sollte, liegt außerhalb der Datei oder seines Abschnitts</translation>
    </message>
    <message>
        <source>%1: is only a part of an HPCToolkit database. Open the folder that hpcprof wrote, or its meta.db.</source>
        <translation>%1: ist nur ein Teil einer HPCToolkit-Datenbank. Öffnen Sie den Ordner, den hpcprof geschrieben hat, oder dessen meta.db.</translation>
    </message>
    <message>
        <source>%1: is not the profile.db of an HPCToolkit database</source>
        <translation>%1: ist nicht die profile.db einer HPCToolkit-Datenbank</translation>
    </message>
    <message>
        <source>%1: is of HPCToolkit&apos;s format %2, and pclens reads format 4</source>
        <translation>%1: hat das HPCToolkit-Format %2, pclens liest Format 4</translation>
    </message>
    <message>
        <source>%1: the values are in a file profile.db beside it, which is missing or cannot be read. Open the whole folder that hpcprof wrote.</source>
        <translation>%1: die Werte stehen in einer Datei profile.db daneben, die fehlt oder nicht lesbar ist. Öffnen Sie den ganzen Ordner, den hpcprof geschrieben hat.</translation>
    </message>
    <message>
        <source>Reading the database</source>
        <translation>Datenbank wird gelesen</translation>
    </message>
    <message>
        <source>Metrics that have no inclusive values were left out: %1, starting with %2.</source>
        <translation>Metriken ohne inklusive Werte wurden ausgelassen: %1, zuerst %2.</translation>
    </message>
    <message>
        <source>Use hpcviewer for those.</source>
        <translation>Verwenden Sie dafür hpcviewer.</translation>
    </message>
    <message>
        <source>Metrics that are zero everywhere are not listed: %1.</source>
        <translation>Metriken, die überall null sind, werden nicht aufgeführt: %1.</translation>
    </message>
    <message>
        <source>The database holds sums without the number of samples behind them, so there are no intervals. Small values may rest on a single sample.</source>
        <translation>Die Datenbank enthält Summen ohne die Zahl der Samples dahinter, daher gibt es keine Intervalle. Kleine Werte beruhen womöglich auf einem einzigen Sample.</translation>
    </message>
    <message>
        <source>is damaged: the metric at byte %1 has the number of another</source>
        <translation>ist beschädigt: Die Metrik bei Byte %1 hat die Nummer einer anderen</translation>
    </message>
    <message>
        <source>Threads whose values in %2 are cut off or damaged were left out: %1 of %3.</source>
        <translation>Threads, deren Werte in %2 abgeschnitten oder beschädigt sind, wurden ausgelassen: %1 von %3.</translation>
    </message>
    <message>
        <source>Run hpcprof again on the measurements.</source>
        <translation>Führen Sie hpcprof erneut auf den Messdaten aus.</translation>
    </message>
    <message>
        <source>Contexts that cost less than what they contain, and so have a negative cost of their own: %1.</source>
        <translation>Kontexte, die weniger kosten als ihr Inhalt und daher negative exklusive Kosten haben: %1.</translation>
    </message>
    <message>
        <source>Check that meta.db and profile.db are whole and come from one run of hpcprof.</source>
        <translation>Prüfen Sie, ob meta.db und profile.db vollständig sind und aus demselben Lauf von hpcprof stammen.</translation>
    </message>
    <message>
        <source>is damaged: the thread at byte %1 has too many identifiers</source>
        <translation>ist beschädigt: Der Thread bei Byte %1 hat zu viele Kennungen</translation>
    </message>
    <message>
        <source>Calls whose lines are damaged were skipped: %1, from line %2: %3</source>
        <translation>Aufrufe mit beschädigten Zeilen wurden übersprungen: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>Threads or processes that print at once can mix their lines. Give each process a log of its own.</source>
        <translation>Threads oder Prozesse, die gleichzeitig schreiben, können ihre Zeilen vermischen. Geben Sie jedem Prozess ein eigenes Log.</translation>
    </message>
    <message>
        <source>The log ends in the middle of line %2, so the time of the last call may have lost digits.</source>
        <translation>Das Log endet mitten in Zeile %2, daher fehlen der Zeit des letzten Aufrufs womöglich Ziffern.</translation>
    </message>
    <message>
        <source>Let the program finish.</source>
        <translation>Lassen Sie das Programm zu Ende laufen.</translation>
    </message>
    <message>
        <source>Errors that oneDNN reported: %1, from line %2: %3</source>
        <translation>Von oneDNN gemeldete Fehler: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>oneDNN verbose log</source>
        <translation>oneDNN-Verbose-Log</translation>
    </message>
    <message>
        <source>%1: no call in this oneDNN log can be read. Give it as the program wrote it.</source>
        <translation>%1: kein Aufruf in diesem oneDNN-Log ist lesbar. Übergeben Sie es so, wie das Programm es geschrieben hat.</translation>
    </message>
    <message>
        <source>%1: the oneDNN log holds no calls. Run the program with ONEDNN_VERBOSE=1.</source>
        <translation>%1: das oneDNN-Log enthält keine Aufrufe. Starten Sie das Programm mit ONEDNN_VERBOSE=1.</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>Log wird gelesen</translation>
    </message>
    <message>
        <source>%1 is not a perf.data file: it does not start with PERFILE2.</source>
        <translation>%1 ist keine perf.data-Datei: Sie beginnt nicht mit PERFILE2.</translation>
    </message>
    <message>
        <source>%1 is damaged at byte 8: no perf.data header has the size %2.</source>
        <translation>%1 ist bei Byte 8 beschädigt: Kein perf.data-Header hat die Größe %2.</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, inside its header.</source>
        <translation>%1 endet bei Byte %2, mitten im Header.</translation>
    </message>
    <message>
        <source>%1 is damaged at byte 16: its events cannot have the size %2.</source>
        <translation>%1 ist bei Byte 16 beschädigt: Die Ereignisse können nicht die Größe %2 haben.</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, before the end of its list of events.</source>
        <translation>%1 endet bei Byte %2, vor dem Ende der Ereignisliste.</translation>
    </message>
    <message>
        <source>Reading processes and mappings</source>
        <translation>Prozesse und Mappings werden gelesen</translation>
    </message>
    <message>
        <source>The recorder could not keep up, so cost is missing. Samples and other records lost: %1.</source>
        <translation>Die Aufzeichnung kam nicht hinterher, daher fehlen Kosten. Verlorene Samples und andere Datensätze: %1.</translation>
    </message>
    <message>
        <source>Record with a larger buffer (perf record -m 16M) or at a lower rate (-F or -c).</source>
        <translation>Zeichnen Sie mit größerem Puffer (perf record -m 16M) oder niedrigerer Rate (-F oder -c) auf.</translation>
    </message>
    <message>
        <source>The kernel paused sampling because the rate was too high, so cost is missing. Pauses: %1.</source>
        <translation>Der Kernel hat das Sampling wegen zu hoher Rate angehalten, daher fehlen Kosten. Pausen: %1.</translation>
    </message>
    <message>
        <source>Record at a lower rate (-F or -c), or raise kernel.perf_event_max_sample_rate.</source>
        <translation>Zeichnen Sie mit niedrigerer Rate (-F oder -c) auf oder erhöhen Sie kernel.perf_event_max_sample_rate.</translation>
    </message>
    <message>
        <source>The recording is cut short or damaged at byte %2. Only what comes before that is shown.</source>
        <translation>Die Aufzeichnung ist bei Byte %2 abgeschnitten oder beschädigt. Nur der Teil davor wird angezeigt.</translation>
    </message>
    <message>
        <source>Copy the file again, or record again with enough disk space and nothing else writing to it.</source>
        <translation>Kopieren Sie die Datei erneut, oder zeichnen Sie mit genug Speicherplatz neu auf, ohne dass etwas anderes hineinschreibt.</translation>
    </message>
    <message>
        <source>Damaged records were skipped: %1, starting near byte %2.</source>
        <translation>Beschädigte Datensätze wurden übersprungen: %1, etwa ab Byte %2.</translation>
    </message>
    <message>
        <source>Copy the file again, or record again.</source>
        <translation>Kopieren Sie die Datei erneut oder zeichnen Sie neu auf.</translation>
    </message>
    <message>
        <source>The description of the run is cut short or damaged at byte %2, so event names and build ids may be missing.</source>
        <translation>Die Beschreibung des Laufs ist bei Byte %2 abgeschnitten oder beschädigt, daher fehlen womöglich Ereignisnamen und Build-IDs.</translation>
    </message>
    <message>
        <source>perf record was killed or is still running, so the last samples and the build ids are missing.</source>
        <translation>perf record wurde abgebrochen oder läuft noch, daher fehlen die letzten Samples und die Build-IDs.</translation>
    </message>
    <message>
        <source>Stop perf record with Ctrl+C or SIGTERM, and wait for it to finish.</source>
        <translation>Beenden Sie perf record mit Strg+C oder SIGTERM und warten Sie, bis es fertig ist.</translation>
    </message>
    <message>
        <source>Record for longer or at a higher rate (-F or -c), and check that the event occurs.</source>
        <translation>Zeichnen Sie länger oder mit höherer Rate (-F oder -c) auf und prüfen Sie, ob das Ereignis auftritt.</translation>
    </message>
    <message>
        <source>Samples that belong to none of the recording&apos;s events were skipped: %1.</source>
        <translation>Samples, die zu keinem Ereignis der Aufzeichnung gehören, wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The file may be damaged. Copy it again, or record again.</source>
        <translation>Die Datei ist womöglich beschädigt. Kopieren Sie sie erneut oder zeichnen Sie neu auf.</translation>
    </message>
    <message>
        <source>%2 was sampled by frequency without periods, so its values do not count events.</source>
        <translation>%2 wurde nach Frequenz ohne Perioden gesampelt, daher zählen die Werte keine Ereignisse.</translation>
    </message>
    <message>
        <source>Record without --no-period, or with a fixed period (-c).</source>
        <translation>Zeichnen Sie ohne --no-period oder mit fester Periode (-c) auf.</translation>
    </message>
    <message>
        <source>The recording holds a hardware trace (such as Intel PT or Arm SPE), which pclens does not decode.</source>
        <translation>Die Aufzeichnung enthält einen Hardware-Trace (etwa Intel PT oder Arm SPE), den pclens nicht dekodiert.</translation>
    </message>
    <message>
        <source>Turn the trace into samples with perf inject --itrace, and open the result.</source>
        <translation>Wandeln Sie den Trace mit perf inject --itrace in Samples um und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>This file comes from perf stat record: it holds counts, which are not shown, and no samples.</source>
        <translation>Diese Datei stammt von perf stat record: Sie enthält Zählwerte, die nicht angezeigt werden, und keine Samples.</translation>
    </message>
    <message>
        <source>Print the counts with perf stat report, or record samples with perf record.</source>
        <translation>Geben Sie die Zählwerte mit perf stat report aus oder zeichnen Sie Samples mit perf record auf.</translation>
    </message>
    <message>
        <source>User stacks were recorded as deferred call chains, and are not shown. Self cost is not affected.</source>
        <translation>User-Stacks wurden als verzögerte Aufrufketten aufgezeichnet und werden nicht angezeigt. Die exklusiven Kosten sind nicht betroffen.</translation>
    </message>
    <message>
        <source>Record with --call-graph fp or --call-graph dwarf, without defer.</source>
        <translation>Zeichnen Sie mit --call-graph fp oder --call-graph dwarf auf, ohne defer.</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because only %2 bytes of each were recorded: %1.</source>
        <translation>Stacks, denen die äußeren Aufrufer fehlen, weil nur je %2 Bytes aufgezeichnet wurden: %1.</translation>
    </message>
    <message>
        <source>Record with --call-graph dwarf,SIZE and a larger size, up to 65528.</source>
        <translation>Zeichnen Sie mit --call-graph dwarf,GRÖSSE und einem größeren Wert auf, bis zu 65528.</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because the recorded build of %2 was not found: %1.</source>
        <translation>Stacks, denen die äußeren Aufrufer fehlen, weil der aufgezeichnete Build von %2 nicht gefunden wurde: %1.</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at a copy, or unpack the output of perf archive into ~/.debug.</source>
        <translation>Richten Sie --sysroot oder --debug-path auf eine Kopie, oder entpacken Sie die Ausgabe von perf archive nach ~/.debug.</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because code in %2 has neither unwind tables nor a frame pointer: %1.</source>
        <translation>Stacks, denen die äußeren Aufrufer fehlen, weil Code in %2 weder Unwind-Tabellen noch einen Frame-Pointer hat: %1.</translation>
    </message>
    <message>
        <source>Build with -fasynchronous-unwind-tables, install the debug package, or have the JIT compiler keep frame pointers.</source>
        <translation>Bauen Sie mit -fasynchronous-unwind-tables, installieren Sie das Debug-Paket, oder lassen Sie den JIT-Compiler Frame-Pointer behalten.</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because the recorded memory does not lead to them: %1.</source>
        <translation>Stacks, denen die äußeren Aufrufer fehlen, weil der aufgezeichnete Speicher nicht zu ihnen führt: %1.</translation>
    </message>
    <message>
        <source>This happens during an exec, at stack pages that were never touched and on alternate signal stacks. If there are many, try --call-graph fp.</source>
        <translation>Das geschieht während eines exec, bei nie berührten Stack-Seiten und auf alternativen Signal-Stacks. Wenn es viele sind, versuchen Sie --call-graph fp.</translation>
    </message>
    <message>
        <source>Stacks that lack their user callers because only dumps of 64-bit code on x86-64 and AArch64, with its registers, are unwound: %1.</source>
        <translation>Stacks, denen die User-Aufrufer fehlen, weil nur Abbilder von 64-Bit-Code auf x86-64 und AArch64 samt Registern abgewickelt werden: %1.</translation>
    </message>
    <message>
        <source>Build with -fno-omit-frame-pointer and record with --call-graph fp.</source>
        <translation>Bauen Sie mit -fno-omit-frame-pointer und zeichnen Sie mit --call-graph fp auf.</translation>
    </message>
    <message>
        <source>Stacks that reach the kernel&apos;s limit of %2 frames, and so may lack their outer callers: %1.</source>
        <translation>Stacks, die das Kernel-Limit von %2 Frames erreichen und denen daher äußere Aufrufer fehlen können: %1.</translation>
    </message>
    <message>
        <source>Raise kernel.perf_event_max_stack, and record with --call-graph fp,DEPTH.</source>
        <translation>Erhöhen Sie kernel.perf_event_max_stack und zeichnen Sie mit --call-graph fp,TIEFE auf.</translation>
    </message>
    <message>
        <source>Stacks that fill the processor&apos;s %2 branch records, and so may lack their outer callers: %1.</source>
        <translation>Stacks, die die %2 Sprungeinträge des Prozessors füllen und denen daher äußere Aufrufer fehlen können: %1.</translation>
    </message>
    <message>
        <source>Record with --call-graph fp or --call-graph dwarf.</source>
        <translation>Zeichnen Sie mit --call-graph fp oder --call-graph dwarf auf.</translation>
    </message>
    <message>
        <source>The jitdump file %2 was not found, or is not one.</source>
        <translation>Die jitdump-Datei %2 wurde nicht gefunden oder ist keine.</translation>
    </message>
    <message>
        <source>Put it beside the recording, or point --sysroot or --debug-path at a copy.</source>
        <translation>Legen Sie sie neben die Aufzeichnung, oder richten Sie --sysroot oder --debug-path auf eine Kopie.</translation>
    </message>
    <message>
        <source>The jitdump file %2 is older than the recorded process, and is not used.</source>
        <translation>Die jitdump-Datei %2 ist älter als der aufgezeichnete Prozess und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>Point --sysroot at a copy of the right one, or record again.</source>
        <translation>Richten Sie --sysroot auf eine Kopie der richtigen oder zeichnen Sie neu auf.</translation>
    </message>
    <message>
        <source>The jitdump file %2 is cut short or damaged at byte %3, so code that was made after that has no name or a wrong one.</source>
        <translation>Die jitdump-Datei %2 ist bei Byte %3 abgeschnitten oder beschädigt, daher hat später erzeugter Code keinen oder einen falschen Namen.</translation>
    </message>
    <message>
        <source>Let the program end normally, so that it finishes the file.</source>
        <translation>Lassen Sie das Programm normal enden, damit es die Datei abschließt.</translation>
    </message>
    <message>
        <source>JIT code is named after the last function at its address, which may be wrong. Jitdump files whose clock is not the recording&apos;s: %1.</source>
        <translation>JIT-Code wird nach der letzten Funktion an seiner Adresse benannt, was falsch sein kann. jitdump-Dateien mit einer anderen Uhr als die Aufzeichnung: %1.</translation>
    </message>
    <message>
        <source>Record with perf record -k mono.</source>
        <translation>Zeichnen Sie mit perf record -k mono auf.</translation>
    </message>
    <message>
        <source>There is no off-cpu metric, because the recording does not show when waits ended.</source>
        <translation>Es gibt keine Metrik off-cpu, weil die Aufzeichnung nicht zeigt, wann Wartezeiten endeten.</translation>
    </message>
    <message>
        <source>Record with --switch-events.</source>
        <translation>Zeichnen Sie mit --switch-events auf.</translation>
    </message>
    <message>
        <source>Waits that count in off-cpu as [unknown], because no sample shows where they began: %1.</source>
        <translation>Wartezeiten, die in off-cpu als [unknown] zählen, weil kein Sample zeigt, wo sie begannen: %1.</translation>
    </message>
    <message>
        <source>Record with -g -e context-switches/period=1/ --switch-events. With -F, sched:sched_switch samples only some switches.</source>
        <translation>Zeichnen Sie mit -g -e context-switches/period=1/ --switch-events auf. Mit -F erfasst sched:sched_switch nur einen Teil der Wechsel.</translation>
    </message>
    <message>
        <source>Waits that are left out of off-cpu because records were lost that may have ended them: %1.</source>
        <translation>Wartezeiten, die in off-cpu fehlen, weil Datensätze verloren gingen, die sie beendet haben könnten: %1.</translation>
    </message>
    <message>
        <source>Record with a larger buffer (perf record -m 16M). With --sample-cpu a loss affects fewer waits.</source>
        <translation>Zeichnen Sie mit größerem Puffer auf (perf record -m 16M). Mit --sample-cpu betrifft ein Verlust weniger Wartezeiten.</translation>
    </message>
    <message>
        <source>Waits that are left out of off-cpu because the recording does not show when they ended: %1.</source>
        <translation>Wartezeiten, die in off-cpu fehlen, weil die Aufzeichnung ihr Ende nicht zeigt: %1.</translation>
    </message>
    <message>
        <source>Record with --switch-events, on all CPUs.</source>
        <translation>Zeichnen Sie mit --switch-events auf, und zwar auf allen CPUs.</translation>
    </message>
    <message>
        <source>Threads whose last wait is left out of off-cpu because they did not run again in the recording: %1.</source>
        <translation>Threads, deren letzte Wartezeit in off-cpu fehlt, weil sie in der Aufzeichnung nicht wieder liefen: %1.</translation>
    </message>
    <message>
        <source>If one of them matters, record until it wakes.</source>
        <translation>Wenn einer davon wichtig ist, zeichnen Sie auf, bis er aufwacht.</translation>
    </message>
    <message>
        <source>Only some CPUs were recorded, so off-cpu includes any time that threads ran on the others.</source>
        <translation>Nur einige CPUs wurden aufgezeichnet, daher enthält off-cpu auch die Zeit, in der Threads auf den anderen liefen.</translation>
    </message>
    <message>
        <source>Record without -C, or keep the threads on those CPUs with taskset.</source>
        <translation>Zeichnen Sie ohne -C auf oder binden Sie die Threads mit taskset an diese CPUs.</translation>
    </message>
    <message>
        <source>Calls of sendmmsg or recvmmsg whose bytes are missing from io-bytes, because they return a number of messages: %1.</source>
        <translation>Aufrufe von sendmmsg oder recvmmsg, deren Bytes in io-bytes fehlen, weil sie eine Zahl von Nachrichten zurückgeben: %1.</translation>
    </message>
    <message>
        <source>Use io-calls for such code.</source>
        <translation>Verwenden Sie für solchen Code io-calls.</translation>
    </message>
    <message>
        <source>%1 describes no event up to byte %2: it is cut short or damaged.</source>
        <translation>%1 beschreibt bis Byte %2 kein Ereignis: Die Datei ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>%1 is damaged: it claims more than %2 events.</source>
        <translation>%1 ist beschädigt: Die Datei gibt mehr als %2 Ereignisse an.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged: the event at byte %2 has ids outside the file.</source>
        <translation>%1 ist abgeschnitten oder beschädigt: Die IDs des Ereignisses bei Byte %2 liegen außerhalb der Datei.</translation>
    </message>
    <message>
        <source>Lines that are neither samples nor frames were skipped: %1, starting at line %2.</source>
        <translation>Zeilen, die weder Samples noch Frames sind, wurden übersprungen: %1, ab Zeile %2.</translation>
    </message>
    <message>
        <source>Keep perf script&apos;s standard error out of the file, and print the same fields for all events.</source>
        <translation>Halten Sie die Standardfehlerausgabe von perf script aus der Datei heraus und geben Sie für alle Ereignisse dieselben Felder aus.</translation>
    </message>
    <message>
        <source>The text is cut short in line %2, so the last sample is left out.</source>
        <translation>Der Text ist in Zeile %2 abgeschnitten, daher fehlt das letzte Sample.</translation>
    </message>
    <message>
        <source>Run perf script again with enough disk space.</source>
        <translation>Führen Sie perf script mit genug Speicherplatz erneut aus.</translation>
    </message>
    <message>
        <source>The text gives no periods for %2, so each sample counts as 1. If it was sampled by frequency, that skews the shares.</source>
        <translation>Der Text nennt keine Perioden für %2, daher zählt jedes Sample als 1. Wurde nach Frequenz gesampelt, verzerrt das die Anteile.</translation>
    </message>
    <message>
        <source>Run perf script with -F +period.</source>
        <translation>Führen Sie perf script mit -F +period aus.</translation>
    </message>
    <message>
        <source>The text does not tell some of the recording&apos;s events apart, so %2 is the sum of several.</source>
        <translation>Der Text unterscheidet einige Ereignisse der Aufzeichnung nicht, daher ist %2 die Summe mehrerer.</translation>
    </message>
    <message>
        <source>Open the perf.data itself.</source>
        <translation>Öffnen Sie die perf.data selbst.</translation>
    </message>
    <message>
        <source>the text has more than %1 events</source>
        <translation>der Text hat mehr als %1 Ereignisse</translation>
    </message>
    <message>
        <source>Lines that are not perf stat&apos;s, or are damaged, were skipped: %1, from line %2: %3</source>
        <translation>Zeilen, die nicht von perf stat stammen oder beschädigt sind, wurden übersprungen: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>Use perf stat -o FILE to keep its output apart from the program&apos;s.</source>
        <translation>Verwenden Sie perf stat -o DATEI, um seine Ausgabe von der des Programms zu trennen.</translation>
    </message>
    <message>
        <source>The counts are means over repeated runs (perf stat -r).</source>
        <translation>Die Zählwerte sind Mittelwerte wiederholter Läufe (perf stat -r).</translation>
    </message>
    <message>
        <source>The machine could not count these events, so they have no value: %2.</source>
        <translation>Der Rechner konnte diese Ereignisse nicht zählen, daher haben sie keinen Wert: %2.</translation>
    </message>
    <message>
        <source>A virtual machine needs a virtual PMU for hardware events.</source>
        <translation>Eine virtuelle Maschine braucht für Hardware-Ereignisse eine virtuelle PMU.</translation>
    </message>
    <message>
        <source>Some readings of %2 were not counted, and are gaps: %1 in all.</source>
        <translation>Einige Zählerstände von %2 wurden nicht gezählt und sind Lücken: insgesamt %1.</translation>
    </message>
    <message>
        <source>Badly multiplexed: %2 had a counter for as little as %3 of the time, and perf scaled the counts up.</source>
        <translation>Starkes Multiplexing bei %2: Es wurde teils nur %L3 der Zeit gezählt, und perf hat die Werte hochgerechnet.</translation>
    </message>
    <message>
        <source>Count fewer events in one run; pclens plan packs them into the fewest groups.</source>
        <translation>Zählen Sie weniger Ereignisse in einem Lauf; pclens plan packt sie in möglichst wenige Gruppen.</translation>
    </message>
    <message>
        <source>Readings of an event that is in several groups were left out where one of them is missing: %1.</source>
        <translation>Zählerstände eines Ereignisses, das in mehreren Gruppen ist, wurden ausgelassen, wo einer davon fehlt: %1.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The file holds %1 runs. Totals are over all of them, laid end to end.</source>
        <translation>Die Datei enthält %1 Läufe. Summen gelten für alle, aneinandergereiht.</translation>
    </message>
    <message>
        <source>%1: its times add up to more than a century</source>
        <translation>%1: die Zeiten ergeben zusammen mehr als ein Jahrhundert</translation>
    </message>
    <message>
        <source>%1: has more than %2 events</source>
        <translation>%1: hat mehr als %2 Ereignisse</translation>
    </message>
    <message>
        <source>Reading the counters</source>
        <translation>Zähler werden gelesen</translation>
    </message>
    <message>
        <source>%1: holds no counts. Run perf stat without --metric-only and --topdown, and let it finish.</source>
        <translation>%1: enthält keine Zählwerte. Starten Sie perf stat ohne --metric-only und --topdown und lassen Sie es zu Ende laufen.</translation>
    </message>
    <message>
        <source>The profile does not say how many samples are behind %2, so there are no intervals.</source>
        <translation>Das Profil gibt nicht an, wie viele Samples hinter %2 stehen, daher gibt es keine Intervalle.</translation>
    </message>
    <message>
        <source>Some values of %2 are negative, as in a difference of profiles, so there are no intervals and shares can exceed 100%.</source>
        <translation>Einige Werte von %2 sind negativ, wie bei einer Differenz von Profilen; daher gibt es keine Intervalle, und Anteile können 100% übersteigen.</translation>
    </message>
    <message>
        <source>Damaged samples were skipped: %1.</source>
        <translation>Beschädigte Samples wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>Locations, functions, mappings or names are damaged or missing, and are shown as unknown: %1.</source>
        <translation>Orte, Funktionen, Mappings oder Namen sind beschädigt oder fehlen und erscheinen als unbekannt: %1.</translation>
    </message>
    <message>
        <source>Merge such a function into its caller to charge the caller.</source>
        <translation>Schlagen Sie eine solche Funktion ihrem Aufrufer zu, um ihm die Kosten anzurechnen.</translation>
    </message>
    <message>
        <source>Record for longer.</source>
        <translation>Zeichnen Sie länger auf.</translation>
    </message>
    <message>
        <source>%1: this pprof profile is cut short or damaged at byte %2, and what comes before that does not say what was measured</source>
        <translation>%1: dieses pprof-Profil ist bei Byte %2 abgeschnitten oder beschädigt, und der Teil davor gibt nicht an, was gemessen wurde</translation>
    </message>
    <message>
        <source>Cells that are not numbers were left out: %1, from line %2: &quot;%3&quot;.</source>
        <translation>Zellen, die keine Zahlen sind, wurden ausgelassen: %1, ab Zeile %2: „%3“.</translation>
    </message>
    <message>
        <source>Correct them, or empty them if there is no value.</source>
        <translation>Korrigieren Sie sie, oder leeren Sie sie, wenn es keinen Wert gibt.</translation>
    </message>
    <message>
        <source>Rows that have no value in the column &quot;%2&quot;: %1.</source>
        <translation>Zeilen ohne Wert in der Spalte „%2“: %1.</translation>
    </message>
    <message>
        <source>Lines that do not fit the table were skipped: %1, from line %2: %3</source>
        <translation>Zeilen, die nicht zur Tabelle passen, wurden übersprungen: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>Give each row a cell for every column, quote cells that hold the separator, and start remarks with #.</source>
        <translation>Geben Sie jeder Zeile eine Zelle je Spalte, setzen Sie Zellen mit dem Trennzeichen in Anführungszeichen und beginnen Sie Anmerkungen mit #.</translation>
    </message>
    <message>
        <source>Lines above the table were skipped: %1, from line %2: %3</source>
        <translation>Zeilen über der Tabelle wurden übersprungen: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>Rows that sum up the others were left out: %1, from line %2: %3</source>
        <translation>Zeilen, die die anderen zusammenfassen, wurden ausgelassen: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>The last row, on line %2, is the sum of those above it, and was read as a measurement.</source>
        <translation>Die letzte Zeile (Zeile %2) ist die Summe der darüberstehenden und wurde als Messwert gelesen.</translation>
    </message>
    <message>
        <source>If it is a total, remove it.</source>
        <translation>Wenn sie eine Summe ist, entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The column &quot;%2&quot; holds dates or times of day, and was left out.</source>
        <translation>Die Spalte „%2“ enthält Datumsangaben oder Uhrzeiten und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Line %2 was taken for the header, although it holds numbers: %3</source>
        <translation>Zeile %2 wurde als Kopfzeile gelesen, obwohl sie Zahlen enthält: %3</translation>
    </message>
    <message>
        <source>If it is a row, put a header above it.</source>
        <translation>Wenn sie Daten enthält, setzen Sie eine Kopfzeile darüber.</translation>
    </message>
    <message>
        <source>Commas between digits were read as parts of numbers, as on line %2: %3</source>
        <translation>Kommas zwischen Ziffern wurden als Teil von Zahlen gelesen, etwa in Zeile %2: %3</translation>
    </message>
    <message>
        <source>If they separate columns, put a header with a name for each column above them.</source>
        <translation>Wenn sie Spalten trennen, setzen Sie eine Kopfzeile mit einem Namen je Spalte darüber.</translation>
    </message>
    <message>
        <source>Points were read as decimal points, although they could group thousands, as on line %2: %3</source>
        <translation>Punkte wurden als Dezimalpunkte gelesen, obwohl sie Tausender trennen könnten, etwa in Zeile %2: %3</translation>
    </message>
    <message>
        <source>Say which with --decimal point or --decimal comma.</source>
        <translation>Legen Sie es mit --decimal point oder --decimal comma fest.</translation>
    </message>
    <message>
        <source>another table starts here, under &quot;%1&quot;. Put each table in a file of its own.</source>
        <translation>hier beginnt unter „%1“ eine weitere Tabelle. Legen Sie jede Tabelle in eine eigene Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than &quot;%2&quot; on line %3. Correct one of them, or choose with --decimal point or --decimal comma.</source>
        <translation>„%1“ hat ein anderes Dezimalzeichen als „%2“ in Zeile %3. Korrigieren Sie eines davon, oder wählen Sie mit --decimal point oder --decimal comma.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or a thousands separator, and no other number tells which. Choose with --decimal point or --decimal comma.</source>
        <translation>„%1“ könnte Dezimalstellen oder ein Tausendertrennzeichen haben, und keine andere Zahl klärt das. Wählen Sie mit --decimal point oder --decimal comma.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot; a comma could be part of a number or separate two columns. Add a header row, or choose with --decimal point or --decimal comma.</source>
        <translation>in „%1“ könnte ein Komma Teil einer Zahl sein oder zwei Spalten trennen. Ergänzen Sie eine Kopfzeile, oder wählen Sie mit --decimal point oder --decimal comma.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more cells than the header on line %2. Name every column, and if numbers hold commas, quote them or separate the cells with semicolons.</source>
        <translation>„%1“ hat mehr Zellen als die Kopfzeile in Zeile %2. Benennen Sie jede Spalte; wenn Zahlen Kommas enthalten, setzen Sie sie in Anführungszeichen oder trennen Sie die Zellen mit Semikolons.</translation>
    </message>
    <message>
        <source>%1: the table holds no numbers</source>
        <translation>%1: die Tabelle enthält keine Zahlen</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Values skipped as warm-up, up to %2 from the start of each series: %1.</source>
        <translation>Als Aufwärmphase übersprungene Werte, bis zu %2 am Anfang jeder Reihe: %1.</translation>
    </message>
    <message>
        <source>Series that have no value left after the warm-up: %1.</source>
        <translation>Reihen, denen nach der Aufwärmphase kein Wert bleibt: %1.</translation>
    </message>
    <message>
        <source>Skip fewer values, or measure for longer.</source>
        <translation>Überspringen Sie weniger Werte oder messen Sie länger.</translation>
    </message>
    <message>
        <source>All up to line %1, which holds &quot;%2&quot;, was skipped as warm-up.</source>
        <translation>Alles bis Zeile %1, die „%2“ enthält, wurde als Aufwärmphase übersprungen.</translation>
    </message>
    <message>
        <source>%1: no line holds &quot;%2&quot;, so the warm-up never ends. Check the text of --skip-until.</source>
        <translation>%1: keine Zeile enthält „%2“, daher endet die Aufwärmphase nie. Prüfen Sie den Text von --skip-until.</translation>
    </message>
    <message>
        <source>%1: no value is left after the warm-up</source>
        <translation>%1: nach der Aufwärmphase bleibt kein Wert</translation>
    </message>
    <message>
        <source>The compressed data of %2 breaks off at byte %3, so all that followed is missing.</source>
        <translation>Die komprimierten Daten von %2 brechen bei Byte %3 ab, daher fehlt alles Folgende.</translation>
    </message>
    <message>
        <source>Copy the file again, and see that its disk was not full.</source>
        <translation>Kopieren Sie die Datei erneut und prüfen Sie, ob ihr Datenträger voll war.</translation>
    </message>
    <message>
        <source>What follows the compressed data of %2, from byte %3, is not compressed and was left out.</source>
        <translation>Was ab Byte %3 auf die komprimierten Daten von %2 folgt, ist nicht komprimiert und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Wird entpackt</translation>
    </message>
    <message>
        <source>%1: the compressed data is damaged at or before byte %2: %3</source>
        <translation>%1: die komprimierten Daten sind bei oder vor Byte %2 beschädigt: %3</translation>
    </message>
    <message>
        <source>%1: unpacks to more than %2 MiB, too much for its size. If that is right, unpack it first.</source>
        <translation>%1: ergibt entpackt mehr als %2 MiB, zu viel für diese Größe. Wenn das stimmt, entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>%1: the compressed data breaks off at byte %2, before anything can be unpacked</source>
        <translation>%1: die komprimierten Daten brechen bei Byte %2 ab, bevor sich etwas entpacken lässt</translation>
    </message>
    <message>
        <source>%1: starts as UTF-16, but is not at byte %2</source>
        <translation>%1: beginnt als UTF-16, ist es bei Byte %2 aber nicht</translation>
    </message>
    <message>
        <source>Classifying instructions</source>
        <translation>Instruktionen werden klassifiziert</translation>
    </message>
    <message>
        <source>The files ran different builds of %2.</source>
        <translation>In den Dateien liefen verschiedene Builds von %2.</translation>
    </message>
    <message>
        <source>Functions add up by name, but an address or a line may mean different code in each. To look at those, filter by source.</source>
        <translation>Funktionen werden nach Namen summiert, aber eine Adresse oder Zeile kann jeweils anderen Code bedeuten. Filtern Sie dafür nach Quelle.</translation>
    </message>
    <message>
        <source>Found in only %1 of the %3 files: %2.</source>
        <translation>Nur in %1 der %3 Dateien gefunden: %2.</translation>
    </message>
    <message>
        <source>The other files add nothing to that, so ratios and balances that use it mislead. Filter by source to leave them out.</source>
        <translation>Die anderen Dateien tragen dazu nichts bei, daher führen Verhältnisse und Lastverteilungen damit in die Irre. Filtern Sie nach Quelle, um sie auszulassen.</translation>
    </message>
    <message>
        <source>The files sampled %2 at different periods.</source>
        <translation>Die Dateien haben %2 mit verschiedenen Perioden gesampelt.</translation>
    </message>
    <message>
        <source>Each sample is weighted by its period, so values are right, but sample counts do not compare.</source>
        <translation>Jedes Sample ist mit seiner Periode gewichtet, daher sind die Werte richtig, aber die Sample-Zahlen nicht vergleichbar.</translation>
    </message>
    <message>
        <source>%2 is exact in some files and sampled in others.</source>
        <translation>%2 ist in einigen Dateien exakt und in anderen gesampelt.</translation>
    </message>
    <message>
        <source>All are taken as sampled, so the intervals are wider than they need be.</source>
        <translation>Alle gelten als gesampelt, daher sind die Intervalle breiter als nötig.</translation>
    </message>
    <message>
        <source>Some files have %2 in more groups than others.</source>
        <translation>Einige Dateien haben %2 in mehr Gruppen als andere.</translation>
    </message>
    <message>
        <source>The files put their events into different groups.</source>
        <translation>Die Dateien teilen ihre Ereignisse in verschiedene Gruppen ein.</translation>
    </message>
    <message>
        <source>Where an event has copies, a formula takes their mean rather than the one of its group.</source>
        <translation>Wo ein Ereignis Kopien hat, nimmt eine Formel deren Mittelwert statt der Kopie aus ihrer Gruppe.</translation>
    </message>
    <message>
        <source>%2 counts the same as %3, and was added to it.</source>
        <translation>%2 zählt dasselbe wie %3 und wurde dazu addiert.</translation>
    </message>
    <message>
        <source>The files give %2 in different units, so %3 is kept apart from it.</source>
        <translation>Die Dateien geben %2 in verschiedenen Einheiten an, daher bleibt %3 davon getrennt.</translation>
    </message>
    <message>
        <source>Each file&apos;s times count from its own first sample.</source>
        <translation>Die Zeiten jeder Datei zählen ab ihrem eigenen ersten Sample.</translation>
    </message>
    <message>
        <source>Equal times in two files need not be the same moment.</source>
        <translation>Gleiche Zeiten in zwei Dateien müssen nicht derselbe Moment sein.</translation>
    </message>
    <message>
        <source>The counter files are laid end to end, as runs are.</source>
        <translation>Die Zählerdateien werden wie Läufe aneinandergereiht.</translation>
    </message>
    <message>
        <source>Counts add up, and so do durations: a rate is the files&apos; mean, not their sum.</source>
        <translation>Zählwerte addieren sich, Dauern ebenso: Eine Rate ist das Mittel der Dateien, nicht ihre Summe.</translation>
    </message>
    <message>
        <source>The files come from %1 hosts, whose CPUs of equal number share a row.</source>
        <translation>Die Dateien stammen von %1 Hosts, deren CPUs gleicher Nummer sich eine Zeile teilen.</translation>
    </message>
    <message>
        <source>Kernel code is named only by build id. Merge a session of each host to keep all their names.</source>
        <translation>Kernel-Code wird nur über die Build-ID benannt. Führen Sie je Host eine Sitzung zusammen, um alle Namen zu behalten.</translation>
    </message>
    <message>
        <source>Recorded on another architecture than %3, and so named only by build id: %2.</source>
        <translation>Auf einer anderen Architektur als %3 aufgezeichnet und daher nur über die Build-ID benannt: %2.</translation>
    </message>
    <message>
        <source>Convert each file to a session first, and merge those.</source>
        <translation>Wandeln Sie jede Datei zuerst in eine Sitzung um und führen Sie diese zusammen.</translation>
    </message>
    <message>
        <source>No call stacks in %2, so callers get no cost from there.</source>
        <translation>Keine Aufruf-Stacks in %2, daher erhalten Aufrufer von dort keine Kosten.</translation>
    </message>
    <message>
        <source>Self cost is right; filter by source for inclusive cost.</source>
        <translation>Die exklusiven Kosten stimmen; filtern Sie für inklusive Kosten nach Quelle.</translation>
    </message>
    <message>
        <source>No times in %2, so the timeline and filters on time leave those samples out.</source>
        <translation>Keine Zeiten in %2, daher lassen die Zeitleiste und Zeitfilter diese Samples aus.</translation>
    </message>
    <message>
        <source>The serious warnings are about %2.</source>
        <translation>Die schweren Warnungen betreffen %2.</translation>
    </message>
    <message>
        <source>Open one of those alone to see its own.</source>
        <translation>Öffnen Sie eine davon allein, um ihre eigenen zu sehen.</translation>
    </message>
    <message>
        <source>Further warnings of the same kinds, not listed: %1.</source>
        <translation>Weitere Warnungen derselben Arten, nicht aufgeführt: %1.</translation>
    </message>
    <message>
        <source>Open a file alone to see all of its own.</source>
        <translation>Öffnen Sie eine Datei allein, um alle ihre Warnungen zu sehen.</translation>
    </message>
    <message>
        <source>counter readings</source>
        <translation>Zählerstände</translation>
    </message>
    <message>
        <source>timings</source>
        <translation>Zeitmessungen</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>%1 holds %t2 and %3 holds %t4, which do not add up. Open them one at a time.</source>
        <translation>%1 enthält %t2 und %3 enthält %t4; das lässt sich nicht addieren. Öffnen Sie sie einzeln.</translation>
    </message>
    <message>
        <source>%1: with this file the times add up to centuries</source>
        <translation>%1: mit dieser Datei ergeben die Zeiten zusammen Jahrhunderte</translation>
    </message>
    <message>
        <source>the formula has more than %1 parts or %2 levels</source>
        <translation>die Formel hat mehr als %1 Teile oder %2 Ebenen</translation>
    </message>
    <message>
        <source>circular reference: %1</source>
        <translation>Zirkelbezug: %1</translation>
    </message>
    <message>
        <source>%1 has a mistake at %t2</source>
        <translation>%1 hat einen Fehler in %t2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a function. There are: min, max, abs, sqrt, log, total</source>
        <translation>„%1“ ist keine Funktion. Es gibt: min, max, abs, sqrt, log, total</translation>
    </message>
    <message>
        <source>%1 takes two or more values</source>
        <translation>%1 erwartet mindestens zwei Werte</translation>
    </message>
    <message>
        <source>%1 takes one value</source>
        <translation>%1 erwartet einen Wert</translation>
    </message>
    <message>
        <source>expected an event, a number or &apos;(&apos;, not %t1</source>
        <translation>erwartet wurde ein Ereignis, eine Zahl oder „(“, nicht %t1</translation>
    </message>
    <message>
        <source>a PC filter needs an event before it, not a number</source>
        <translation>vor einem PC-Filter muss ein Ereignis stehen, keine Zahl</translation>
    </message>
    <message>
        <source>column %1: %t2</source>
        <translation>Spalte %1: %t2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing at the end</source>
        <translation>am Ende fehlt „%1“</translation>
    </message>
    <message>
        <source>expected &apos;%1&apos;, not %t2</source>
        <translation>erwartet wurde „%1“, nicht %t2</translation>
    </message>
    <message>
        <source>a name with &apos;:&apos; needs double quotes, like &quot;cycles:u&quot;</source>
        <translation>ein Name mit „:“ braucht doppelte Anführungszeichen, etwa &quot;cycles:u&quot;</translation>
    </message>
    <message>
        <source>unexpected %t1; is an operator missing?</source>
        <translation>%t1 ist hier unerwartet; fehlt ein Operator?</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>das Ende</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>dieses Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>%2 has no value: no event matches %3.</source>
        <translation>%2 hat keinen Wert: Kein Ereignis passt zu %3.</translation>
    </message>
    <message>
        <source>The events here are: %4.</source>
        <translation>Die Ereignisse hier sind: %4.</translation>
    </message>
    <message>
        <source>To subtract, put spaces around the minus sign. The events here are: %4.</source>
        <translation>Setzen Sie zum Subtrahieren Leerzeichen um das Minuszeichen. Die Ereignisse hier sind: %4.</translation>
    </message>
    <message>
        <source>The events of %2 were sampled at different periods.</source>
        <translation>Die Ereignisse von %2 wurden mit verschiedenen Perioden gesampelt.</translation>
    </message>
    <message>
        <source>Its values are right, since each sample is weighted by its period, but its sample counts do not compare.</source>
        <translation>Die Werte sind richtig, da jedes Sample mit seiner Periode gewichtet ist, aber die Sample-Zahlen sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>%2 adds up different units: %t3 and %t4.</source>
        <translation>%2 addiert verschiedene Einheiten: %t3 und %t4.</translation>
    </message>
    <message>
        <source>Narrow its metric filter, or make it two metrics.</source>
        <translation>Grenzen Sie den Metrikfilter ein oder machen Sie zwei Metriken daraus.</translation>
    </message>
    <message>
        <source>%2 adds up %3 and %4, which count some events twice.</source>
        <translation>%2 addiert %3 und %4, wodurch manche Ereignisse doppelt zählen.</translation>
    </message>
    <message>
        <source>Give the full name of one of them, in double quotes.</source>
        <translation>Geben Sie den vollen Namen eines der beiden in doppelten Anführungszeichen an.</translation>
    </message>
    <message>
        <source>%2 has no value: %3 was never counted.</source>
        <translation>%2 hat keinen Wert: %3 wurde nie gezählt.</translation>
    </message>
    <message>
        <source>%2 has no value: counts do not say where in the code they arose.</source>
        <translation>%2 hat keinen Wert: Zählwerte sagen nicht, wo im Code sie entstanden.</translation>
    </message>
    <message>
        <source>To filter by %3, sample with perf record.</source>
        <translation>Um nach %3 zu filtern, sampeln Sie mit perf record.</translation>
    </message>
    <message>
        <source>%2 combines %3 and %4, which were not counted at the same times.</source>
        <translation>%2 verknüpft %3 und %4, die nicht zu denselben Zeiten gezählt wurden.</translation>
    </message>
    <message>
        <source>It holds only if the program was steady. Put both in one group; pclens plan does.</source>
        <translation>Das gilt nur, wenn das Programm gleichmäßig lief. Legen Sie beide in eine Gruppe; pclens plan tut das.</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>einheitlich</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variabel</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>expected a number or a range like 1..3, not %t1</source>
        <translation>erwartet wurde eine Zahl oder ein Bereich wie 1..3, nicht %t1</translation>
    </message>
    <message>
        <source>the range %t1 ends before it starts</source>
        <translation>der Bereich %t1 endet vor seinem Anfang</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a PC filter. There are: %2</source>
        <translation>„%1“ ist kein PC-Filter. Es gibt: %2</translation>
    </message>
    <message>
        <source>expected a PC filter such as load or function=&quot;main&quot;, not %t1</source>
        <translation>erwartet wurde ein PC-Filter wie load oder function=&quot;main&quot;, nicht %t1</translation>
    </message>
    <message>
        <source>expected a name or a glob in double quotes, not %t1</source>
        <translation>erwartet wurde ein Name oder ein Muster in doppelten Anführungszeichen, nicht %t1</translation>
    </message>
    <message>
        <source>A ratio set was left out: %t2.</source>
        <translation>Ein Verhältnissatz wurde ausgelassen: %t2.</translation>
    </message>
    <message>
        <source>Correct the file or delete it.</source>
        <translation>Korrigieren oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>&apos;better&apos; is &apos;lower&apos; or &apos;higher&apos;, not &apos;%1&apos;</source>
        <translation>„better“ ist „lower“ oder „higher“, nicht „%1“</translation>
    </message>
    <message>
        <source>a name has only letters, digits, &apos;_&apos;, &apos;.&apos; and hyphens between them</source>
        <translation>ein Name besteht nur aus Buchstaben, Ziffern, „_“, „.“ und Bindestrichen dazwischen</translation>
    </message>
    <message>
        <source>a set&apos;s name has only letters, digits, &apos;_&apos; and hyphens between them</source>
        <translation>der Name eines Satzes besteht nur aus Buchstaben, Ziffern, „_“ und Bindestrichen dazwischen</translation>
    </message>
    <message>
        <source>ratio %1: %t2</source>
        <translation>Verhältnis %1: %t2</translation>
    </message>
    <message>
        <source>the set has no ratios</source>
        <translation>der Satz enthält keine Verhältnisse</translation>
    </message>
    <message>
        <source>%1: is too large for a ratio set</source>
        <translation>%1: ist zu groß für einen Verhältnissatz</translation>
    </message>
    <message>
        <source>Generic perf events</source>
        <translation>Generische perf-Ereignisse</translation>
    </message>
    <message>
        <source>there is nowhere to keep %1: set HOME or XDG_CONFIG_HOME</source>
        <translation>für %1 gibt es keinen Speicherort: Setzen Sie HOME oder XDG_CONFIG_HOME</translation>
    </message>
    <message>
        <source>a module or a PC has no entry</source>
        <translation>ein Modul oder ein PC hat keinen Eintrag</translation>
    </message>
    <message>
        <source>a function has no module</source>
        <translation>eine Funktion hat kein Modul</translation>
    </message>
    <message>
        <source>a frame has no function or file, or comes before its call site</source>
        <translation>ein Frame hat keine Funktion oder Datei oder steht vor seiner Aufrufstelle</translation>
    </message>
    <message>
        <source>a location has no PC or no frame</source>
        <translation>ein Ort hat keinen PC oder keinen Frame</translation>
    </message>
    <message>
        <source>a routine is out of order, or has no module or lines</source>
        <translation>eine Routine steht an falscher Stelle oder hat kein Modul oder keine Zeilen</translation>
    </message>
    <message>
        <source>an event&apos;s columns differ in length</source>
        <translation>die Spalten eines Ereignisses sind verschieden lang</translation>
    </message>
    <message>
        <source>a sample&apos;s weight is not a number</source>
        <translation>das Gewicht eines Samples ist keine Zahl</translation>
    </message>
    <message>
        <source>a sum of samples has none</source>
        <translation>eine Summe von Samples enthält keines</translation>
    </message>
    <message>
        <source>a sample has no stack</source>
        <translation>ein Sample hat keinen Stack</translation>
    </message>
    <message>
        <source>a sample has no thread</source>
        <translation>ein Sample hat keinen Thread</translation>
    </message>
    <message>
        <source>the intervals do not follow each other</source>
        <translation>die Intervalle folgen nicht aufeinander</translation>
    </message>
    <message>
        <source>an event&apos;s places are out of order or not there</source>
        <translation>die Messorte eines Ereignisses sind ungeordnet oder fehlen</translation>
    </message>
    <message>
        <source>an event&apos;s readings are out of order</source>
        <translation>die Zählerstände eines Ereignisses sind ungeordnet</translation>
    </message>
    <message>
        <source>a PC has no module</source>
        <translation>ein PC hat kein Modul</translation>
    </message>
    <message>
        <source>a stack has no PC, or comes before its parent</source>
        <translation>ein Stack hat keinen PC oder steht vor seinem übergeordneten Stack</translation>
    </message>
    <message>
        <source>a thread has no process</source>
        <translation>ein Thread hat keinen Prozess</translation>
    </message>
    <message>
        <source>a process comes from no known file</source>
        <translation>ein Prozess stammt aus keiner bekannten Datei</translation>
    </message>
    <message>
        <source>a loss names a thread that is not there</source>
        <translation>ein Verlust nennt einen Thread, den es nicht gibt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no CPU that pclens knows. It knows: %2.</source>
        <translation>„%1“ ist keine CPU, die pclens kennt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>Processor cycles, at the speed at which the core ran</source>
        <translation>Prozessorzyklen, bei dem Takt, mit dem der Kern lief</translation>
    </message>
    <message>
        <source>Cycles of a reference clock that frequency scaling does not change</source>
        <translation>Zyklen eines Referenztakts, den die Frequenzskalierung nicht ändert</translation>
    </message>
    <message>
        <source>Cycles of the bus clock</source>
        <translation>Zyklen des Bustakts</translation>
    </message>
    <message>
        <source>Instructions that ran to completion</source>
        <translation>Vollständig ausgeführte Instruktionen</translation>
    </message>
    <message>
        <source>Cache accesses, usually of the last level</source>
        <translation>Cache-Zugriffe, meist auf die letzte Ebene</translation>
    </message>
    <message>
        <source>Cache misses, usually of the last level</source>
        <translation>Cache-Misses, meist der letzten Ebene</translation>
    </message>
    <message>
        <source>Branch instructions that ran to completion</source>
        <translation>Vollständig ausgeführte Sprunginstruktionen</translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly</source>
        <translation>Falsch vorhergesagte Sprünge</translation>
    </message>
    <message>
        <source>Cycles in which no instruction was ready to be issued</source>
        <translation>Zyklen, in denen keine Instruktion zur Ausgabe bereit war</translation>
    </message>
    <message>
        <source>Cycles in which instructions waited for data or an execution unit</source>
        <translation>Zyklen, in denen Instruktionen auf Daten oder eine Ausführungseinheit warteten</translation>
    </message>
    <message>
        <source>Time on a CPU, by a timer of that CPU</source>
        <translation>Zeit auf einer CPU, nach einem Timer dieser CPU</translation>
    </message>
    <message>
        <source>Time on a CPU, by a timer of the running task</source>
        <translation>Zeit auf einer CPU, nach einem Timer des laufenden Tasks</translation>
    </message>
    <message>
        <source>Accesses to pages that were not mapped yet</source>
        <translation>Zugriffe auf noch nicht eingeblendete Seiten</translation>
    </message>
    <message>
        <source>Page faults that needed no disk access</source>
        <translation>Seitenfehler ohne Zugriff auf den Datenträger</translation>
    </message>
    <message>
        <source>Page faults that had to read from disk</source>
        <translation>Seitenfehler, die vom Datenträger lesen mussten</translation>
    </message>
    <message>
        <source>Times that a thread was taken off its CPU</source>
        <translation>Wie oft ein Thread von seiner CPU genommen wurde</translation>
    </message>
    <message>
        <source>Times that a thread was moved to another CPU</source>
        <translation>Wie oft ein Thread auf eine andere CPU verschoben wurde</translation>
    </message>
    <message>
        <source>Time that a thread spent off the CPU, at the stack where it left</source>
        <translation>Zeit, die ein Thread nicht auf der CPU war, an dem Stack, an dem er sie verließ</translation>
    </message>
    <message>
        <source>System calls of the read and write families</source>
        <translation>Systemaufrufe der read- und write-Familien</translation>
    </message>
    <message>
        <source>Bytes that system calls of the read and write families moved</source>
        <translation>Bytes, die Systemaufrufe der read- und write-Familien übertragen haben</translation>
    </message>
    <message>
        <source>This kernel offers no hardware counters.</source>
        <translation>Dieser Kernel bietet keine Hardware-Zähler.</translation>
    </message>
    <message>
        <source>Turn on the virtual machine&apos;s PMU (QEMU: -cpu host,pmu=on), or use an instance type that has one.</source>
        <translation>Schalten Sie die PMU der virtuellen Maschine ein (QEMU: -cpu host,pmu=on) oder verwenden Sie einen Instanztyp mit PMU.</translation>
    </message>
    <message>
        <source>Events that you may not open: %1.</source>
        <translation>Ereignisse, die Sie nicht öffnen dürfen: %1.</translation>
    </message>
    <message>
        <source>Run: sudo sysctl kernel.perf_event_paranoid=0</source>
        <translation>Führen Sie aus: sudo sysctl kernel.perf_event_paranoid=0</translation>
    </message>
    <message>
        <source>Generic hardware events</source>
        <translation>Generische Hardware-Ereignisse</translation>
    </message>
    <message>
        <source>Kernel software events</source>
        <translation>Software-Ereignisse des Kernels</translation>
    </message>
    <message>
        <source>%1 (as on %2)</source>
        <translation>%1 (wie auf %2)</translation>
    </message>
    <message>
        <source>On %2, the event %3 is %4.</source>
        <translation>Auf %2 ist das Ereignis %3 gleich %4.</translation>
    </message>
    <message>
        <source>Formulas can use either name.</source>
        <translation>Formeln können beide Namen verwenden.</translation>
    </message>
    <message>
        <source>A balance takes two or more of %t2, and here the number is %1.</source>
        <translation>Eine Lastverteilung nach %t2 braucht mindestens zwei davon; hier ist die Anzahl %1.</translation>
    </message>
    <message>
        <source>Open several files together, take another of source, process and thread, or remove a filter.</source>
        <translation>Öffnen Sie mehrere Dateien zusammen, wechseln Sie zwischen Quelle, Prozess und Thread, oder entfernen Sie einen Filter.</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Nothing in this profile matches %2.</source>
        <translation>Nichts in diesem Profil passt zu %2.</translation>
    </message>
    <message>
        <source>A glob must match the whole name; add * to match a part.</source>
        <translation>Ein Muster muss auf den ganzen Namen passen; ergänzen Sie *, um einen Teil zu treffen.</translation>
    </message>
    <message>
        <source>Instruction classes have skid: %2 is reported a little after the instruction that caused it.</source>
        <translation>Instruktionsklassen sind durch Skid verschoben: %2 wird kurz nach der auslösenden Instruktion gemeldet.</translation>
    </message>
    <message>
        <source>Correct for skid (--skid previous), or record a precise event such as cycles:pp.</source>
        <translation>Korrigieren Sie den Skid (--skid previous) oder zeichnen Sie ein präzises Ereignis wie cycles:pp auf.</translation>
    </message>
    <message>
        <source>Samples of %2 were moved to the previous instruction to make up for skid.</source>
        <translation>Samples von %2 wurden auf die vorige Instruktion verschoben, um den Skid auszugleichen.</translation>
    </message>
    <message>
        <source>Call paths are estimates: the input has the cost of each call from one function to another, but no whole stacks.</source>
        <translation>Aufrufpfade sind Schätzungen: Die Eingabe enthält die Kosten jedes Aufrufs von einer Funktion zur anderen, aber keine ganzen Stacks.</translation>
    </message>
    <message>
        <source>Self cost is exact. A function that has several callers is taken to behave alike for all of them.</source>
        <translation>Die exklusiven Kosten sind exakt. Für eine Funktion mit mehreren Aufrufern wird angenommen, dass sie sich bei allen gleich verhält.</translation>
    </message>
    <message>
        <source>%2 has negative values, as the difference of two profiles has, so there are no intervals.</source>
        <translation>%2 hat negative Werte, wie die Differenz zweier Profile, daher gibt es keine Intervalle.</translation>
    </message>
    <message>
        <source>There are too many combinations of threads, CPUs and times to tell apart.</source>
        <translation>Es gibt zu viele Kombinationen aus Threads, CPUs und Zeiten, um sie zu unterscheiden.</translation>
    </message>
    <message>
        <source>load</source>
        <translation>Load</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>There are no samples to plot.</source>
        <translation>Es gibt keine Samples zum Darstellen.</translation>
    </message>
    <message>
        <source>There is no metric to plot.</source>
        <translation>Es gibt keine Metrik zum Darstellen.</translation>
    </message>
    <message>
        <source>The input has no times. Plot by function, or record with perf record -T.</source>
        <translation>Die Eingabe hat keine Zeiten. Stellen Sie nach Funktion dar oder zeichnen Sie mit perf record -T auf.</translation>
    </message>
    <message>
        <source>An instruction mix takes one metric that adds up, such as an event; not a ratio.</source>
        <translation>Ein Instruktionsmix braucht eine summierbare Metrik, etwa ein Ereignis, kein Verhältnis.</translation>
    </message>
    <message>
        <source>Counts do not say where in the code they arose. Plot a ratio by time, CPU or thread, or sample with perf record.</source>
        <translation>Zählwerte sagen nicht, wo im Code sie entstanden. Stellen Sie ein Verhältnis nach Zeit, CPU oder Thread dar, oder sampeln Sie mit perf record.</translation>
    </message>
    <message>
        <source>A profile from perf record has them.</source>
        <translation>Ein Profil von perf record hat sie.</translation>
    </message>
    <message>
        <source>The input does not say which program or library its code is in.</source>
        <translation>Die Eingabe gibt nicht an, in welchem Programm oder welcher Bibliothek ihr Code liegt.</translation>
    </message>
    <message>
        <source>perf.data and perf script text do.</source>
        <translation>perf.data und Text von perf script tun das.</translation>
    </message>
    <message>
        <source>No code has a source file or line.</source>
        <translation>Kein Code hat eine Quelldatei oder Zeile.</translation>
    </message>
    <message>
        <source>Lines need addresses and a binary built with -g, or an input that lists them, as pprof does.</source>
        <translation>Zeilen brauchen Adressen und eine mit -g gebaute Binärdatei oder eine Eingabe, die sie aufführt, wie pprof.</translation>
    </message>
    <message>
        <source>The input names its code, but has no addresses or instructions.</source>
        <translation>Die Eingabe benennt ihren Code, hat aber keine Adressen oder Instruktionen.</translation>
    </message>
    <message>
        <source>perf.data has them, and so has Callgrind with --dump-instr=yes.</source>
        <translation>perf.data hat sie, ebenso Callgrind mit --dump-instr=yes.</translation>
    </message>
    <message>
        <source>No sampled instruction could be read, so every class but unknown is 0.</source>
        <translation>Keine gesampelte Instruktion war lesbar, daher ist jede Klasse außer unknown 0.</translation>
    </message>
    <message>
        <source>Classes need the binaries (--sysroot, --debug-path), for x86 or AArch64.</source>
        <translation>Klassen brauchen die Binärdateien (--sysroot, --debug-path), für x86 oder AArch64.</translation>
    </message>
    <message>
        <source>The input has no addresses, so every class but unknown is 0.</source>
        <translation>Die Eingabe hat keine Adressen, daher ist jede Klasse außer unknown 0.</translation>
    </message>
    <message>
        <source>The input does not tell threads apart.</source>
        <translation>Die Eingabe unterscheidet keine Threads.</translation>
    </message>
    <message>
        <source>The input does not tell processes apart.</source>
        <translation>Die Eingabe unterscheidet keine Prozesse.</translation>
    </message>
    <message>
        <source>There is only one source.</source>
        <translation>Es gibt nur eine Quelle.</translation>
    </message>
    <message>
        <source>Open several files together to merge them.</source>
        <translation>Öffnen Sie mehrere Dateien zusammen, um sie zusammenzuführen.</translation>
    </message>
    <message>
        <source>Nothing here has a label.</source>
        <translation>Hier hat nichts ein Label.</translation>
    </message>
    <message>
        <source>Labels come from pprof profiles, such as those of Go&apos;s pprof.Do.</source>
        <translation>Labels stammen aus pprof-Profilen, etwa von pprof.Do in Go.</translation>
    </message>
    <message>
        <source>The samples do not say which CPU they ran on.</source>
        <translation>Die Samples geben nicht an, auf welcher CPU sie liefen.</translation>
    </message>
    <message>
        <source>Record with perf record --sample-cpu.</source>
        <translation>Zeichnen Sie mit perf record --sample-cpu auf.</translation>
    </message>
    <message>
        <source>The input does not tell CPUs apart.</source>
        <translation>Die Eingabe unterscheidet keine CPUs.</translation>
    </message>
    <message>
        <source>perf stat -a -A does, and so does perf record --sample-cpu.</source>
        <translation>perf stat -a -A tut das, ebenso perf record --sample-cpu.</translation>
    </message>
    <message>
        <source>The samples have no times.</source>
        <translation>Die Samples haben keine Zeiten.</translation>
    </message>
    <message>
        <source>The input does not say when anything happened.</source>
        <translation>Die Eingabe gibt nicht an, wann etwas geschah.</translation>
    </message>
    <message>
        <source>The samples have no call stacks, so callers get no cost.</source>
        <translation>Die Samples haben keine Aufruf-Stacks, daher erhalten Aufrufer keine Kosten.</translation>
    </message>
    <message>
        <source>Record with perf record -g or --call-graph dwarf.</source>
        <translation>Zeichnen Sie mit perf record -g oder --call-graph dwarf auf.</translation>
    </message>
    <message>
        <source>The input does not say who called what, so callers get no cost.</source>
        <translation>Die Eingabe gibt nicht an, wer was aufgerufen hat, daher erhalten Aufrufer keine Kosten.</translation>
    </message>
    <message>
        <source>Callgrind does, and so does perf record -g.</source>
        <translation>Callgrind tut das, ebenso perf record -g.</translation>
    </message>
    <message>
        <source>Measurements have names and values, but no call stacks, lines or instructions.</source>
        <translation>Messwerte haben Namen und Werte, aber keine Aufruf-Stacks, Zeilen oder Instruktionen.</translation>
    </message>
    <message>
        <source>A counter file has no functions, stacks, lines or instructions.</source>
        <translation>Eine Zählerdatei hat keine Funktionen, Stacks, Zeilen oder Instruktionen.</translation>
    </message>
    <message>
        <source>Counts do not say where in the code they arose, so %2 passes none.</source>
        <translation>Zählwerte sagen nicht, wo im Code sie entstanden, daher lässt %2 keinen durch.</translation>
    </message>
    <message>
        <source>Filter by time, CPU or thread, or sample with perf record.</source>
        <translation>Filtern Sie nach Zeit, CPU oder Thread, oder sampeln Sie mit perf record.</translation>
    </message>
    <message>
        <source>[small]</source>
        <translation>[klein]</translation>
    </message>
    <message>
        <source>[thread set-up]</source>
        <translation>[Thread-Einrichtung]</translation>
    </message>
    <message>
        <source>[never waited or moved a byte]</source>
        <translation>[nie gewartet, kein Byte übertragen]</translation>
    </message>
    <message>
        <source>[short calls]</source>
        <translation>[kurze Aufrufe]</translation>
    </message>
    <message>
        <source>[insignificant]</source>
        <translation>[unbedeutend]</translation>
    </message>
    <message>
        <source>[more callers: filter to see them]</source>
        <translation>[weitere Aufrufer: zum Anzeigen filtern]</translation>
    </message>
    <message>
        <source>[total]</source>
        <translation>[Summe]</translation>
    </message>
    <message>
        <source>[no address]</source>
        <translation>[keine Adresse]</translation>
    </message>
    <message>
        <source>[no labels]</source>
        <translation>[keine Labels]</translation>
    </message>
    <message>
        <source>The counters of %t2 are not known; the plan assumes %3.</source>
        <translation>Die Zahl der Zähler für %t2 ist unbekannt; der Plan nimmt %3 an.</translation>
    </message>
    <message>
        <source>If perf reports events as not counted, plan with fewer counters.</source>
        <translation>Wenn perf Ereignisse als nicht gezählt meldet, planen Sie mit weniger Zählern.</translation>
    </message>
    <message>
        <source>%2 is the same event as %3, and is counted only under that name.</source>
        <translation>%2 ist dasselbe Ereignis wie %3 und wird nur unter diesem Namen gezählt.</translation>
    </message>
    <message>
        <source>Write %3 in every formula.</source>
        <translation>Schreiben Sie in jeder Formel %3.</translation>
    </message>
    <message>
        <source>The search ran out of time, so fewer groups may be possible.</source>
        <translation>Die Suche hat ihr Zeitlimit erreicht, daher sind womöglich weniger Gruppen möglich.</translation>
    </message>
    <message>
        <source>The plan is valid. A longer time limit may improve it.</source>
        <translation>Der Plan ist gültig. Ein längeres Zeitlimit kann ihn verbessern.</translation>
    </message>
    <message>
        <source>%1 cannot fit: its %2 events (%3) must be counted together, and a group holds %4</source>
        <translation>%1 passt nicht: Die %2 Ereignisse (%3) müssen zusammen gezählt werden, und eine Gruppe fasst %4</translation>
    </message>
    <message>
        <source>%1 cannot fit: its events (%3) need the same counters</source>
        <translation>%1 passt nicht: Die Ereignisse (%3) brauchen dieselben Zähler</translation>
    </message>
    <message>
        <source>the CPU %1</source>
        <translation>die CPU %1</translation>
    </message>
    <message>
        <source>a plan takes at most %1 events of one PMU</source>
        <translation>ein Plan fasst höchstens %1 Ereignisse einer PMU</translation>
    </message>
    <message>
        <source>%1 has no event to count</source>
        <translation>%1 hat kein Ereignis zum Zählen</translation>
    </message>
    <message>
        <source>%1 cannot fit: it has events of two PMUs, %2 and %3</source>
        <translation>%1 passt nicht: Es hat Ereignisse zweier PMUs, %2 und %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no event of the CPU %2, or needs a unit mask; see pclens events --cpu %2</source>
        <translation>„%1“ ist kein Ereignis der CPU %2 oder braucht eine Unit-Mask; siehe pclens events --cpu %2</translation>
    </message>
    <message>
        <source>This kernel offers no hardware counters, so the timer cpu-clock is recorded in their place.</source>
        <translation>Dieser Kernel bietet keine Hardware-Zähler, daher wird stattdessen der Timer cpu-clock aufgezeichnet.</translation>
    </message>
    <message>
        <source>This kernel cannot count %2, which is left out.</source>
        <translation>Dieser Kernel kann %2 nicht zählen; es wird ausgelassen.</translation>
    </message>
    <message>
        <source>Ratios that need it have no value. pclens events shows what can be counted.</source>
        <translation>Verhältnisse, die es brauchen, haben keinen Wert. pclens events zeigt, was sich zählen lässt.</translation>
    </message>
    <message>
        <source>The events of %2 cannot be sampled, and are left out.</source>
        <translation>Die Ereignisse von %2 lassen sich nicht sampeln und werden ausgelassen.</translation>
    </message>
    <message>
        <source>Count them in the whole system instead.</source>
        <translation>Zählen Sie sie stattdessen im ganzen System.</translation>
    </message>
    <message>
        <source>The events of %2 belong to no process, and are left out.</source>
        <translation>Die Ereignisse von %2 gehören zu keinem Prozess und werden ausgelassen.</translation>
    </message>
    <message>
        <source>Count the whole system to get them.</source>
        <translation>Zählen Sie das ganze System, um sie zu erhalten.</translation>
    </message>
    <message>
        <source>Only user mode is recorded, since perf_event_paranoid is %2.</source>
        <translation>Nur der User-Modus wird aufgezeichnet, da perf_event_paranoid %2 ist.</translation>
    </message>
    <message>
        <source>To include the kernel, run: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation>Um den Kernel einzubeziehen, führen Sie aus: sudo sysctl kernel.perf_event_paranoid=1</translation>
    </message>
    <message>
        <source>Time off the CPU is recorded without its stacks, since perf_event_paranoid is %2.</source>
        <translation>Die Zeit abseits der CPU wird ohne Stacks aufgezeichnet, da perf_event_paranoid %2 ist.</translation>
    </message>
    <message>
        <source>To get them, run: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation>Um sie zu erhalten, führen Sie aus: sudo sysctl kernel.perf_event_paranoid=1</translation>
    </message>
    <message>
        <source>perf or the program ended with status %2.</source>
        <translation>perf oder das Programm endete mit Status %2.</translation>
    </message>
    <message>
        <source>The recording may cover less than you meant it to.</source>
        <translation>Die Aufzeichnung deckt womöglich weniger ab als beabsichtigt.</translation>
    </message>
    <message>
        <source>%2 was not replaced (%t4), so the recording is in %3.</source>
        <translation>%2 wurde nicht ersetzt (%t4), daher liegt die Aufzeichnung in %3.</translation>
    </message>
    <message>
        <source>this kernel has no perf events. Use one that was built with CONFIG_PERF_EVENTS.</source>
        <translation>dieser Kernel hat keine perf-Ereignisse. Verwenden Sie einen, der mit CONFIG_PERF_EVENTS gebaut wurde.</translation>
    </message>
    <message>
        <source>the system call perf_event_open is blocked. Start the container with --cap-add PERFMON, or allow the call in its seccomp profile.</source>
        <translation>der Systemaufruf perf_event_open ist gesperrt. Starten Sie den Container mit --cap-add PERFMON oder erlauben Sie den Aufruf in seinem seccomp-Profil.</translation>
    </message>
    <message>
        <source>choose one thing to record: a command, running processes or the whole system</source>
        <translation>wählen Sie genau ein Ziel: einen Befehl, laufende Prozesse oder das ganze System</translation>
    </message>
    <message>
        <source>a command is recorded until it ends, so it takes no duration</source>
        <translation>ein Befehl wird bis zu seinem Ende aufgezeichnet und nimmt daher keine Dauer an</translation>
    </message>
    <message>
        <source>counts per CPU need the whole system to be counted</source>
        <translation>für Zählwerte je CPU muss das ganze System gezählt werden</translation>
    </message>
    <message>
        <source>%1: there is no such program, or it may not be run</source>
        <translation>%1: dieses Programm gibt es nicht, oder es darf nicht ausgeführt werden</translation>
    </message>
    <message>
        <source>process %1 belongs to another user. Record it with sudo.</source>
        <translation>Prozess %1 gehört einem anderen Benutzer. Zeichnen Sie ihn mit sudo auf.</translation>
    </message>
    <message>
        <source>there is no process %1</source>
        <translation>es gibt keinen Prozess %1</translation>
    </message>
    <message>
        <source>%1: is no regular file</source>
        <translation>%1: ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or replace it with --force.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen oder ersetzen Sie die Datei mit --force.</translation>
    </message>
    <message>
        <source>the plan is for %1, whose codes count other things on this machine. Plan for %2.</source>
        <translation>der Plan gilt für %1, dessen Codes auf diesem Rechner etwas anderes zählen. Planen Sie für %2.</translation>
    </message>
    <message>
        <source>LBR stacks need hardware counters, which this kernel lacks. Use DWARF stacks.</source>
        <translation>LBR-Stacks brauchen Hardware-Zähler, die diesem Kernel fehlen. Verwenden Sie DWARF-Stacks.</translation>
    </message>
    <message>
        <source>no event is left to record. %t1</source>
        <translation>es bleibt kein Ereignis zum Aufzeichnen. %t1</translation>
    </message>
    <message>
        <source>The sessions define the metric %2 differently.</source>
        <translation>Die Sitzungen definieren die Metrik %2 verschieden.</translation>
    </message>
    <message>
        <source>The first one&apos;s formula is used: %3</source>
        <translation>Die Formel der ersten wird verwendet: %3</translation>
    </message>
    <message>
        <source>A file that is given more than once counts each time, as %2 does.</source>
        <translation>Eine mehrfach angegebene Datei zählt jedes Mal, so wie %2.</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>Die Standardeingabe lässt sich nur einmal lesen.</translation>
    </message>
    <message>
        <source>Merging files</source>
        <translation>Dateien werden zusammengeführt</translation>
    </message>
    <message>
        <source>a packed column is malformed</source>
        <translation>eine gepackte Spalte ist fehlerhaft</translation>
    </message>
    <message>
        <source>the list &apos;%1&apos; is incomplete</source>
        <translation>die Liste „%1“ ist unvollständig</translation>
    </message>
    <message>
        <source>Reading the session</source>
        <translation>Sitzung wird gelesen</translation>
    </message>
    <message>
        <source>%1: is not a pclens session</source>
        <translation>%1: ist keine pclens-Sitzung</translation>
    </message>
    <message>
        <source>%1: is a session of format version %2, from a newer pclens. This one reads up to version %3.</source>
        <translation>%1: ist eine Sitzung der Formatversion %2, aus einem neueren pclens. Dieses liest bis Version %3.</translation>
    </message>
    <message>
        <source>its checksum does not match, so it was cut short or changed after it was saved</source>
        <translation>die Prüfsumme stimmt nicht; sie wurde also nach dem Speichern abgeschnitten oder verändert</translation>
    </message>
    <message>
        <source>%1: the session is damaged: %t2</source>
        <translation>%1: die Sitzung ist beschädigt: %t2</translation>
    </message>
    <message>
        <source>Saving the session</source>
        <translation>Sitzung wird gespeichert</translation>
    </message>
    <message>
        <source>%1: cannot write: %t2</source>
        <translation>%1: Schreiben nicht möglich: %t2</translation>
    </message>
    <message>
        <source>unknown word &apos;%1&apos;</source>
        <translation>unbekanntes Wort „%1“</translation>
    </message>
    <message>
        <source>%1: is a terminal or a device, not a file or a pipe</source>
        <translation>%1: ist ein Terminal oder Gerät, keine Datei oder Pipe</translation>
    </message>
    <message>
        <source>Reading from the pipe</source>
        <translation>Pipe wird gelesen</translation>
    </message>
    <message>
        <source>%1: the file shrank while it was being read, at byte %2</source>
        <translation>%1: die Datei ist beim Lesen geschrumpft, bei Byte %2</translation>
    </message>
    <message>
        <source>%1: cannot read: %t2</source>
        <translation>%1: Lesen nicht möglich: %t2</translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>die Zeile ist länger als %1 MiB</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Verzeichnis nicht gefunden</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ist kein Verzeichnis</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Ist ein Verzeichnis</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Datei zu groß</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Platz mehr auf dem Gerät</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Speicherkontingent überschritten</translation>
    </message>
    <message>
        <source>%1: cannot write: it is not a regular file</source>
        <translation>%1: Schreiben nicht möglich: keine reguläre Datei</translation>
    </message>
    <message>
        <source>Binaries or debug files that no debuginfod server delivered: %1.</source>
        <translation>Binär- oder Debug-Dateien, die kein debuginfod-Server geliefert hat: %1.</translation>
    </message>
    <message>
        <source>Add the server of the recording machine&apos;s distribution to DEBUGINFOD_URLS.</source>
        <translation>Nehmen Sie den Server der Distribution des aufzeichnenden Rechners in DEBUGINFOD_URLS auf.</translation>
    </message>
    <message>
        <source>Downloads from debuginfod that failed: %1. The cause: %2.</source>
        <translation>Fehlgeschlagene Downloads von debuginfod: %1. Ursache: %2.</translation>
    </message>
    <message>
        <source>libdebuginfod could not be loaded. Files not downloaded: %1.</source>
        <translation>libdebuginfod ließ sich nicht laden. Nicht heruntergeladene Dateien: %1.</translation>
    </message>
    <message>
        <source>Downloading from debuginfod</source>
        <translation>Download von debuginfod läuft</translation>
    </message>
    <message>
        <source>Cannot read kernel symbols from %1: %t2</source>
        <translation>Kernel-Symbole aus %1 sind nicht lesbar: %t2</translation>
    </message>
    <message>
        <source>%1 is not a copy of /proc/kallsyms: no line holds an address, a type and a name.</source>
        <translation>%1 ist keine Kopie von /proc/kallsyms: Keine Zeile enthält Adresse, Typ und Namen.</translation>
    </message>
    <message>
        <source>No binary was found for %2, so functions there have no names. Samples affected: %1.</source>
        <translation>Für %2 wurde keine Binärdatei gefunden, daher haben Funktionen dort keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>The file on disk is not the recorded build of %2: its build id or architecture differs, so its names are not used. Samples affected: %1.</source>
        <translation>Die vorhandene Datei ist nicht der aufgezeichnete Build von %2: Build-ID oder Architektur weichen ab, daher werden ihre Namen nicht verwendet. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Record again, or point --sysroot or --debug-path at the recorded build.</source>
        <translation>Zeichnen Sie neu auf, oder richten Sie --sysroot oder --debug-path auf den aufgezeichneten Build.</translation>
    </message>
    <message>
        <source>Only a debug file was found for %2, and it does not show where the code lay in the binary, so functions there have no names. Samples affected: %1.</source>
        <translation>Für %2 wurde nur eine Debug-Datei gefunden, die nicht zeigt, wo der Code in der Binärdatei lag; daher haben Funktionen dort keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at the binary too.</source>
        <translation>Richten Sie --sysroot oder --debug-path auch auf die Binärdatei.</translation>
    </message>
    <message>
        <source>The recording has no build id for %2, so names there are wrong if the file has changed since. Samples affected: %1.</source>
        <translation>Die Aufzeichnung hat keine Build-ID für %2, daher sind die Namen dort falsch, falls sich die Datei seitdem geändert hat. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Symbols were stripped from %2, so some functions have no names. Samples affected: %1.</source>
        <translation>Aus %2 wurden die Symbole entfernt, daher haben einige Funktionen keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Install the debug package, or point --debug-path at the debug files.</source>
        <translation>Installieren Sie das Debug-Paket oder richten Sie --debug-path auf die Debug-Dateien.</translation>
    </message>
    <message>
        <source>No source lines or inlined functions were found for %2. Samples affected: %1.</source>
        <translation>Für %2 wurden keine Quellzeilen oder Inline-Funktionen gefunden. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Compile with -g, install the debug package, or point --debug-path at the debug files.</source>
        <translation>Kompilieren Sie mit -g, installieren Sie das Debug-Paket oder richten Sie --debug-path auf die Debug-Dateien.</translation>
    </message>
    <message>
        <source>A .dwo file of %2 was not found, so some inlined functions count as their callers. Samples there: %1.</source>
        <translation>Eine .dwo-Datei von %2 wurde nicht gefunden, daher zählen einige Inline-Funktionen zu ihren Aufrufern. Samples dort: %1.</translation>
    </message>
    <message>
        <source>Put the .dwo files back in the build folder, or beside the binary.</source>
        <translation>Legen Sie die .dwo-Dateien wieder in den Build-Ordner oder neben die Binärdatei.</translation>
    </message>
    <message>
        <source>Code in %2 has no file, as when a JIT compiler made it, and so no names. Samples affected: %1.</source>
        <translation>Code in %2 hat keine Datei, etwa weil ein JIT-Compiler ihn erzeugt hat, und daher keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Have the runtime write a perf map or a jitdump file, as with node --perf-prof or python -X perf, and record with -k mono.</source>
        <translation>Lassen Sie die Laufzeitumgebung eine perf-Map oder jitdump-Datei schreiben, etwa mit node --perf-prof oder python -X perf, und zeichnen Sie mit -k mono auf.</translation>
    </message>
    <message>
        <source>The recording is from another host, so this machine&apos;s perf map is not used for %2. Samples affected: %1.</source>
        <translation>Die Aufzeichnung stammt von einem anderen Host, daher wird die perf-Map dieses Rechners für %2 nicht verwendet. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Copy that host&apos;s /tmp/perf-PID.map under a folder and give it to --sysroot; if the map here is the right one, use --sysroot /.</source>
        <translation>Kopieren Sie /tmp/perf-PID.map jenes Hosts unter einen Ordner und übergeben Sie diesen an --sysroot; ist die Map hier die richtige, verwenden Sie --sysroot /.</translation>
    </message>
    <message>
        <source>The perf map of %2 was not written while the recording was, so its names may be those of another process with the same id. Samples affected: %1.</source>
        <translation>Die perf-Map von %2 wurde nicht während der Aufzeichnung geschrieben, daher stammen ihre Namen womöglich von einem anderen Prozess mit derselben ID. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Delete old /tmp/perf-PID.map files and record again, or use a jitdump file.</source>
        <translation>Löschen Sie alte Dateien /tmp/perf-PID.map und zeichnen Sie neu auf, oder verwenden Sie eine jitdump-Datei.</translation>
    </message>
    <message>
        <source>The perf map of %2 gives some sampled addresses to several functions, and the last is used, so names may be wrong. Samples there: %1.</source>
        <translation>Die perf-Map von %2 ordnet einige gesampelte Adressen mehreren Funktionen zu; die letzte wird verwendet, daher können Namen falsch sein. Samples dort: %1.</translation>
    </message>
    <message>
        <source>Have the runtime write a jitdump file, which has times, and record with -k mono.</source>
        <translation>Lassen Sie die Laufzeitumgebung eine jitdump-Datei schreiben, die Zeiten enthält, und zeichnen Sie mit -k mono auf.</translation>
    </message>
    <message>
        <source>The recorded kernel&apos;s symbols were not found, so functions in %2 have no names. Samples affected: %1.</source>
        <translation>Die Symbole des aufgezeichneten Kernels wurden nicht gefunden, daher haben Funktionen in %2 keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Give --kallsyms a copy of the recording machine&apos;s /proc/kallsyms, or point --debug-path at its vmlinux.</source>
        <translation>Übergeben Sie --kallsyms eine Kopie von /proc/kallsyms des aufzeichnenden Rechners, oder richten Sie --debug-path auf dessen vmlinux.</translation>
    </message>
    <message>
        <source>Every address in %3 is zero, as the kernel hides them from unprivileged users, so functions in %2 have no names. Samples affected: %1.</source>
        <translation>Jede Adresse in %3 ist null, da der Kernel sie vor unprivilegierten Benutzern verbirgt; daher haben Funktionen in %2 keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Copy /proc/kallsyms as root and give the copy to --kallsyms, or lower kernel.kptr_restrict.</source>
        <translation>Kopieren Sie /proc/kallsyms als root und übergeben Sie die Kopie an --kallsyms, oder senken Sie kernel.kptr_restrict.</translation>
    </message>
    <message>
        <source>The recording has no build id for the kernel. Names in %2 are those of the running one, which has the same release and host name. Samples affected: %1.</source>
        <translation>Die Aufzeichnung hat keine Build-ID für den Kernel. Die Namen in %2 sind die des laufenden Kernels, der dieselbe Version und denselben Hostnamen hat. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>If the kernel was rebuilt since, give --kallsyms a copy of the recorded one&apos;s /proc/kallsyms.</source>
        <translation>Wurde der Kernel seitdem neu gebaut, übergeben Sie --kallsyms eine Kopie von /proc/kallsyms des aufgezeichneten.</translation>
    </message>
    <message>
        <source>The recording does not say where the kernel was loaded, so names in %2 are wrong if the symbols are from another boot. Samples affected: %1.</source>
        <translation>Die Aufzeichnung gibt nicht an, wohin der Kernel geladen wurde, daher sind die Namen in %2 falsch, falls die Symbole von einem anderen Systemstart stammen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Give --kallsyms a copy of /proc/kallsyms from the boot of the recording.</source>
        <translation>Übergeben Sie --kallsyms eine Kopie von /proc/kallsyms aus dem Systemstart der Aufzeichnung.</translation>
    </message>
    <message>
        <source>The kernel&apos;s symbols do not list %2 at the recorded address, so functions there have no names. Samples affected: %1.</source>
        <translation>Die Kernel-Symbole führen %2 nicht an der aufgezeichneten Adresse, daher haben Funktionen dort keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>The file on disk for %2 has other functions or instructions than the profile says, so it is not used. Samples affected: %1.</source>
        <translation>Die vorhandene Datei für %2 hat andere Funktionen oder Instruktionen, als das Profil angibt, und wird daher nicht verwendet. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Profile again, or point --sysroot or --debug-path at the build that ran.</source>
        <translation>Erstellen Sie das Profil neu, oder richten Sie --sysroot oder --debug-path auf den Build, der lief.</translation>
    </message>
    <message>
        <source>The profile has no build id for %2. The file on disk fits its names and addresses, but a small change since then could go unnoticed in the instructions. Samples affected: %1.</source>
        <translation>Das Profil hat keine Build-ID für %2. Die vorhandene Datei passt zu seinen Namen und Adressen, aber eine kleine spätere Änderung an den Instruktionen könnte unbemerkt bleiben. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>The machine code of %2 is not available, so its instruction class is unknown. Samples affected: %1.</source>
        <translation>Der Maschinencode von %2 ist nicht verfügbar, daher ist seine Instruktionsklasse unbekannt. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at the binaries; for the kernel that is its vmlinux.</source>
        <translation>Richten Sie --sysroot oder --debug-path auf die Binärdateien; beim Kernel ist das sein vmlinux.</translation>
    </message>
    <message>
        <source>Cannot look for symbols in %1: %t2</source>
        <translation>In %1 lässt sich nicht nach Symbolen suchen: %t2</translation>
    </message>
    <message>
        <source>Reading symbols</source>
        <translation>Symbole werden gelesen</translation>
    </message>
    <message>
        <source>Lines, inlined functions and instruction classes have not been read yet.</source>
        <translation>Zeilen, Inline-Funktionen und Instruktionsklassen wurden noch nicht gelesen.</translation>
    </message>
    <message>
        <source>%1: holds no events</source>
        <translation>%1: enthält keine Ereignisse</translation>
    </message>
    <message>
        <source>%1: cannot write a temporary file here</source>
        <translation>%1: hier lässt sich keine temporäre Datei schreiben</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>Kein Sample kommt durch die Filter.</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation>%1: der Name eines Bildes muss auf .png, .svg oder .pdf enden</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for a picture of this size</source>
        <translation>%1: für ein Bild dieser Größe reicht der Speicher nicht</translation>
    </message>
    <message>
        <source>Histograms need several values, and %1 has one under each label. Give a label several runs, or compare timings with many calls.</source>
        <translation>Histogramme brauchen mehrere Werte, und %1 hat je Label nur einen. Geben Sie einem Label mehrere Läufe oder vergleichen Sie Zeitmessungen mit vielen Aufrufen.</translation>
    </message>
    <message>
        <source>None of the chosen metrics is a quotient. Choose one under Metrics, or define one such as a / b.</source>
        <translation>Keine der gewählten Metriken ist ein Quotient. Wählen Sie einen unter „Metriken“ oder definieren Sie einen wie a / b.</translation>
    </message>
    <message>
        <source>Every value is skipped. Skip fewer.</source>
        <translation>Alle Werte werden übersprungen. Überspringen Sie weniger.</translation>
    </message>
    <message>
        <source>No value passes the filters. Remove one above, or undo.</source>
        <translation>Kein Wert kommt durch die Filter. Entfernen Sie oben einen oder machen Sie den Schritt rückgängig.</translation>
    </message>
    <message>
        <source>No shell runs the command, so %1 means nothing. Quote it, or write: sh -c &apos;…&apos;</source>
        <translation>Der Befehl läuft ohne Shell, daher bedeutet %1 nichts. Setzen Sie es in Anführungszeichen oder schreiben Sie: sh -c &apos;…&apos;</translation>
    </message>
    <message>
        <source>A quote in the command is never closed.</source>
        <translation>Ein Anführungszeichen im Befehl wird nie geschlossen.</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>Enter the command to run.</source>
        <translation>Geben Sie den auszuführenden Befehl ein.</translation>
    </message>
    <message>
        <source>Choose a process from the list, or enter its id.</source>
        <translation>Wählen Sie einen Prozess aus der Liste oder geben Sie seine ID ein.</translation>
    </message>
    <message>
        <source>Edit the metric to mend it.</source>
        <translation>Bearbeiten Sie die Metrik, um ihn zu beheben.</translation>
    </message>
    <message>
        <source>Any CPU</source>
        <translation>Beliebige CPU</translation>
    </message>
    <message>
        <source>Intel Skylake-SP</source>
        <translation>Intel Skylake-SP</translation>
    </message>
    <message>
        <source>Intel Skylake to Comet Lake</source>
        <translation>Intel Skylake bis Comet Lake</translation>
    </message>
    <message>
        <source>Intel Ice Lake-SP</source>
        <translation>Intel Ice Lake-SP</translation>
    </message>
    <message>
        <source>Intel Ice Lake, Tiger Lake and Rocket Lake</source>
        <translation>Intel Ice Lake, Tiger Lake und Rocket Lake</translation>
    </message>
    <message>
        <source>Intel Sapphire Rapids</source>
        <translation>Intel Sapphire Rapids</translation>
    </message>
    <message>
        <source>Intel Granite Rapids</source>
        <translation>Intel Granite Rapids</translation>
    </message>
    <message>
        <source>AMD Zen 3</source>
        <translation>AMD Zen 3</translation>
    </message>
    <message>
        <source>AMD Zen 4</source>
        <translation>AMD Zen 4</translation>
    </message>
    <message>
        <source>AWS Graviton2 (Neoverse N1)</source>
        <translation>AWS Graviton2 (Neoverse N1)</translation>
    </message>
    <message>
        <source>AWS Graviton3 (Neoverse V1)</source>
        <translation>AWS Graviton3 (Neoverse V1)</translation>
    </message>
    <message>
        <source>AWS Graviton4 (Neoverse V2)</source>
        <translation>AWS Graviton4 (Neoverse V2)</translation>
    </message>
    <message>
        <source>AWS Graviton5 (Neoverse V3)</source>
        <translation>AWS Graviton5 (Neoverse V3)</translation>
    </message>
    <message>
        <source>Intel Sandy Bridge</source>
        <translation>Intel Sandy Bridge</translation>
    </message>
    <message>
        <source>Intel Sandy Bridge-EP</source>
        <translation>Intel Sandy Bridge-EP</translation>
    </message>
    <message>
        <source>Intel Ivy Bridge</source>
        <translation>Intel Ivy Bridge</translation>
    </message>
    <message>
        <source>Intel Ivy Bridge-EP</source>
        <translation>Intel Ivy Bridge-EP</translation>
    </message>
    <message>
        <source>Intel Haswell</source>
        <translation>Intel Haswell</translation>
    </message>
    <message>
        <source>Intel Haswell-EP</source>
        <translation>Intel Haswell-EP</translation>
    </message>
    <message>
        <source>Intel Broadwell</source>
        <translation>Intel Broadwell</translation>
    </message>
    <message>
        <source>Intel Broadwell-EP</source>
        <translation>Intel Broadwell-EP</translation>
    </message>
    <message>
        <source>AMD Zen</source>
        <translation>AMD Zen</translation>
    </message>
    <message>
        <source>AMD Zen 2</source>
        <translation>AMD Zen 2</translation>
    </message>
    <message>
        <source>Arm CMN mesh</source>
        <translation>Arm-CMN-Mesh</translation>
    </message>
    <message>
        <source>Level 1 data cache fills from any source</source>
        <translation>Füllungen des L1-Datencaches aus beliebiger Quelle</translation>
    </message>
    <message>
        <source>Instruction and data requests that missed the level 2 cache</source>
        <translation>Instruktions- und Datenanfragen, die den L2-Cache verfehlten</translation>
    </message>
    <message>
        <source>Fetches that missed both instruction TLBs, for any page size</source>
        <translation>Instruktionsabrufe, die beide Instruktions-TLBs verfehlten, bei jeder Seitengröße</translation>
    </message>
    <message>
        <source>Level 1 data TLB misses, for any page size</source>
        <translation>Misses im L1-Daten-TLB, bei jeder Seitengröße</translation>
    </message>
    <message>
        <source>Accesses that missed both data TLBs, for any page size</source>
        <translation>Zugriffe, die beide Daten-TLBs verfehlten, bei jeder Seitengröße</translation>
    </message>
    <message>
        <source>Cycles in which dispatch waited for registers, the load or store queue, the branch buffer or the floating-point unit</source>
        <translation>Zyklen, in denen der Dispatch auf Register, die Load- oder Store-Queue, den Sprungpuffer oder die Gleitkommaeinheit wartete</translation>
    </message>
    <message>
        <source>Cycles in which dispatch waited for integer schedulers 0 to 2 or the retire queue</source>
        <translation>Zyklen, in denen der Dispatch auf die Ganzzahl-Scheduler 0 bis 2 oder die Retire-Queue wartete</translation>
    </message>
    <message>
        <source>Level 1 instruction cache refills</source>
        <translation>Nachladevorgänge des L1-Instruktionscaches</translation>
    </message>
    <message>
        <source>Level 1 instruction TLB refills</source>
        <translation>Nachladevorgänge des L1-Instruktions-TLB</translation>
    </message>
    <message>
        <source>Level 1 data cache refills</source>
        <translation>Nachladevorgänge des L1-Datencaches</translation>
    </message>
    <message>
        <source>Level 1 data cache accesses</source>
        <translation>Zugriffe auf den L1-Datencache</translation>
    </message>
    <message>
        <source>Level 1 data TLB refills</source>
        <translation>Nachladevorgänge des L1-Daten-TLB</translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly or not at all, speculative ones too</source>
        <translation>Falsch oder gar nicht vorhergesagte Sprünge, auch spekulative</translation>
    </message>
    <message>
        <source>Processor cycles</source>
        <translation>Prozessorzyklen</translation>
    </message>
    <message>
        <source>Predictable branches, speculative ones too</source>
        <translation>Vorhersagbare Sprünge, auch spekulative</translation>
    </message>
    <message>
        <source>Data memory accesses</source>
        <translation>Datenspeicherzugriffe</translation>
    </message>
    <message>
        <source>Level 1 instruction cache accesses</source>
        <translation>Zugriffe auf den L1-Instruktionscache</translation>
    </message>
    <message>
        <source>Level 2 cache accesses</source>
        <translation>Zugriffe auf den L2-Cache</translation>
    </message>
    <message>
        <source>Level 2 cache refills</source>
        <translation>Nachladevorgänge des L2-Caches</translation>
    </message>
    <message>
        <source>Operations issued, speculative ones too</source>
        <translation>Ausgegebene Operationen, auch spekulative</translation>
    </message>
    <message>
        <source>Branches that ran to completion</source>
        <translation>Vollständig ausgeführte Sprünge</translation>
    </message>
    <message>
        <source>Wrongly predicted branches that ran to completion</source>
        <translation>Falsch vorhergesagte, vollständig ausgeführte Sprünge</translation>
    </message>
    <message>
        <source>Cycles in which the front end had no operation to issue</source>
        <translation>Zyklen, in denen das Frontend keine Operation auszugeben hatte</translation>
    </message>
    <message>
        <source>Cycles in which the back end could take no operation</source>
        <translation>Zyklen, in denen das Backend keine Operation annehmen konnte</translation>
    </message>
    <message>
        <source>Data accesses that walked the page tables</source>
        <translation>Datenzugriffe mit Seitentabellendurchlauf</translation>
    </message>
    <message>
        <source>Fetches that walked the page tables</source>
        <translation>Instruktionsabrufe mit Seitentabellendurchlauf</translation>
    </message>
    <message>
        <source>Reads of the last-level cache</source>
        <translation>Lesezugriffe auf den Last-Level-Cache</translation>
    </message>
    <message>
        <source>Reads that missed the last-level cache</source>
        <translation>Lesezugriffe, die den Last-Level-Cache verfehlten</translation>
    </message>
    <message>
        <source>NEON operations, speculative ones too</source>
        <translation>NEON-Operationen, auch spekulative</translation>
    </message>
    <message>
        <source>Scalar floating-point operations, speculative ones too</source>
        <translation>Skalare Gleitkommaoperationen, auch spekulative</translation>
    </message>
    <message>
        <source>Level 2 cache refills for instruction fetches</source>
        <translation>Nachladevorgänge des L2-Caches für Instruktionsabrufe</translation>
    </message>
    <message>
        <source>Grows as the running code is spread over more regions of the address space</source>
        <translation>Wächst, je mehr Regionen des Adressraums der laufende Code belegt</translation>
    </message>
    <message>
        <source>Cycles in which the back end waited for memory</source>
        <translation>Zyklen, in denen das Backend auf den Speicher wartete</translation>
    </message>
    <message>
        <source>SVE operations, speculative ones too</source>
        <translation>SVE-Operationen, auch spekulative</translation>
    </message>
    <message>
        <source>Predicated SVE operations with no active lane</source>
        <translation>Prädizierte SVE-Operationen ohne aktive Lane</translation>
    </message>
    <message>
        <source>Predicated SVE operations with every lane active</source>
        <translation>Prädizierte SVE-Operationen, bei denen alle Lanes aktiv sind</translation>
    </message>
    <message>
        <source>Predicated SVE operations with some lanes active</source>
        <translation>Prädizierte SVE-Operationen, bei denen einige Lanes aktiv sind</translation>
    </message>
    <message>
        <source>SVE floating-point operations, per 128 bits of vector</source>
        <translation>SVE-Gleitkommaoperationen, je 128 Bit Vektorlänge</translation>
    </message>
    <message>
        <source>NEON and scalar floating-point operations</source>
        <translation>NEON- und skalare Gleitkommaoperationen</translation>
    </message>
    <message>
        <source>32-byte flits that the I/O bridges received</source>
        <translation>32-Byte-Flits, die die E/A-Brücken empfangen haben</translation>
    </message>
    <message>
        <source>32-byte flits that the I/O bridges sent</source>
        <translation>32-Byte-Flits, die die E/A-Brücken gesendet haben</translation>
    </message>
    <message>
        <source>Misses of the system cache</source>
        <translation>Misses im Systemcache</translation>
    </message>
    <message>
        <source>Accesses to the system cache and the snoop filter</source>
        <translation>Zugriffe auf den Systemcache und den Snoop-Filter</translation>
    </message>
    <message>
        <source>Evictions from the snoop filter</source>
        <translation>Verdrängungen aus dem Snoop-Filter</translation>
    </message>
    <message>
        <source>Requests that a memory controller asked to have sent again</source>
        <translation>Anfragen, deren erneutes Senden ein Speichercontroller verlangt hat</translation>
    </message>
    <message>
        <source>Requests to the memory controllers</source>
        <translation>Anfragen an die Speichercontroller</translation>
    </message>
    <message>
        <source>Snoops sent</source>
        <translation>Gesendete Snoops</translation>
    </message>
    <message>
        <source>Broadcast TLB and cache maintenance operations</source>
        <translation>Per Broadcast gesendete TLB- und Cache-Wartungsoperationen</translation>
    </message>
    <message>
        <source>Barriers that wait for broadcast maintenance</source>
        <translation>Barrieren, die auf Broadcast-Wartung warten</translation>
    </message>
    <message>
        <source>Broadcast TLB invalidations</source>
        <translation>Broadcast-Invalidierungen des TLB</translation>
    </message>
    <message>
        <source>Broadcast branch predictor invalidations</source>
        <translation>Broadcast-Invalidierungen der Sprungvorhersage</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by physical address</source>
        <translation>Broadcast-Invalidierungen des Instruktionscaches nach physischer Adresse</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by virtual address</source>
        <translation>Broadcast-Invalidierungen des Instruktionscaches nach virtueller Adresse</translation>
    </message>
    <message>
        <source>32-byte transfers of memory traffic between sockets</source>
        <translation>32-Byte-Übertragungen von Speicherverkehr zwischen Sockeln</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>Instruktionen pro Zyklus</translation>
    </message>
    <message>
        <source>Cycles per instruction</source>
        <translation>Zyklen pro Instruktion</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Caches</translation>
    </message>
    <message>
        <source>Share of cache accesses that missed, usually of the last level</source>
        <translation>Anteil der Cache-Zugriffe mit Miss, meist der letzten Ebene</translation>
    </message>
    <message>
        <source>Cache misses per 1,000 instructions</source>
        <translation>Cache-Misses pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Share of loads that missed the level 1 data cache</source>
        <translation>Anteil der Loads, die den L1-Datencache verfehlten</translation>
    </message>
    <message>
        <source>Level 1 data cache misses per 1,000 instructions</source>
        <translation>Misses im L1-Datencache pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Share of fetches that missed the level 1 instruction cache</source>
        <translation>Anteil der Abrufe, die den L1-Instruktionscache verfehlten</translation>
    </message>
    <message>
        <source>Level 1 instruction cache misses per 1,000 instructions</source>
        <translation>Misses im L1-Instruktionscache pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Share of last-level cache loads that missed</source>
        <translation>Anteil der Loads aus dem Last-Level-Cache mit Miss</translation>
    </message>
    <message>
        <source>Last-level cache misses per 1,000 instructions</source>
        <translation>Misses im Last-Level-Cache pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Share of branches that were predicted wrongly</source>
        <translation>Anteil der falsch vorhergesagten Sprünge</translation>
    </message>
    <message>
        <source>Wrongly predicted branches per 1,000 instructions</source>
        <translation>Falsch vorhergesagte Sprünge pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Address translation</source>
        <translation>Adressübersetzung</translation>
    </message>
    <message>
        <source>Share of loads that missed the data TLB</source>
        <translation>Anteil der Loads, die den Daten-TLB verfehlten</translation>
    </message>
    <message>
        <source>Data TLB misses per 1,000 instructions</source>
        <translation>Misses im Daten-TLB pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Share of instruction TLB look-ups that missed</source>
        <translation>Anteil der Zugriffe auf den Instruktions-TLB mit Miss</translation>
    </message>
    <message>
        <source>Instruction TLB misses per 1,000 instructions</source>
        <translation>Misses im Instruktions-TLB pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Page faults per millisecond on the CPU</source>
        <translation>Seitenfehler pro Millisekunde auf der CPU</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Stalls</translation>
    </message>
    <message>
        <source>Share of cycles in which no instruction was ready to be issued</source>
        <translation>Anteil der Zyklen, in denen keine Instruktion zur Ausgabe bereit war</translation>
    </message>
    <message>
        <source>Share of cycles in which instructions waited for data or an execution unit</source>
        <translation>Anteil der Zyklen, in denen Instruktionen auf Daten oder eine Ausführungseinheit warteten</translation>
    </message>
    <message>
        <source>Simulated by Valgrind</source>
        <translation>Von Valgrind simuliert</translation>
    </message>
    <message>
        <source>A rough model: 1 cycle per instruction, 10 per level 1 miss or wrong prediction, 100 per last-level miss</source>
        <translation>Ein grobes Modell: 1 Zyklus je Instruktion, 10 je L1-Miss oder Fehlvorhersage, 100 je Last-Level-Miss</translation>
    </message>
    <message>
        <source>Estimated cycles per instruction</source>
        <translation>Geschätzte Zyklen pro Instruktion</translation>
    </message>
    <message>
        <source>Share of stores that missed the level 1 data cache</source>
        <translation>Anteil der Stores, die den L1-Datencache verfehlten</translation>
    </message>
    <message>
        <source>Share of all loads and stores that missed the level 1 data cache</source>
        <translation>Anteil aller Loads und Stores, die den L1-Datencache verfehlten</translation>
    </message>
    <message>
        <source>Share of all loads and stores that missed every cache</source>
        <translation>Anteil aller Loads und Stores, die jeden Cache verfehlten</translation>
    </message>
    <message>
        <source>Share of all instruction fetches that missed every cache</source>
        <translation>Anteil aller Instruktionsabrufe, die jeden Cache verfehlten</translation>
    </message>
    <message>
        <source>Share of indirect branches whose target was predicted wrongly</source>
        <translation>Anteil der indirekten Sprünge mit falsch vorhergesagtem Ziel</translation>
    </message>
    <message>
        <source>Share by instruction class</source>
        <translation>Anteil je Instruktionsklasse</translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that read memory</source>
        <translation>Kostenanteil der Instruktionen, die Speicher lesen</translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that write memory</source>
        <translation>Kostenanteil der Instruktionen, die Speicher schreiben</translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that read or write memory</source>
        <translation>Kostenanteil der Instruktionen, die Speicher lesen oder schreiben</translation>
    </message>
    <message>
        <source>Share of the cost that is in floating-point arithmetic</source>
        <translation>Kostenanteil der Gleitkommaarithmetik</translation>
    </message>
    <message>
        <source>Share of the cost that is in integer arithmetic</source>
        <translation>Kostenanteil der Ganzzahlarithmetik</translation>
    </message>
    <message>
        <source>Share of the cost that is in vector instructions</source>
        <translation>Kostenanteil der Vektorinstruktionen</translation>
    </message>
    <message>
        <source>Share of the cost that is in jumps</source>
        <translation>Kostenanteil der Sprünge</translation>
    </message>
    <message>
        <source>Share of the cost that is in calls</source>
        <translation>Kostenanteil der Aufrufe</translation>
    </message>
    <message>
        <source>Share of the cost that is in returns</source>
        <translation>Kostenanteil der Rücksprünge</translation>
    </message>
    <message>
        <source>Share of the cost that is in divisions and square roots</source>
        <translation>Kostenanteil der Divisionen und Quadratwurzeln</translation>
    </message>
    <message>
        <source>Share of the cost that is in atomic instructions</source>
        <translation>Kostenanteil der atomaren Instruktionen</translation>
    </message>
    <message>
        <source>Share of the cost that is in the kernel</source>
        <translation>Kostenanteil des Kernels</translation>
    </message>
    <message>
        <source>Cost by instruction class</source>
        <translation>Kosten je Instruktionsklasse</translation>
    </message>
    <message>
        <source>The cost in instructions that read memory</source>
        <translation>Die Kosten der Instruktionen, die Speicher lesen</translation>
    </message>
    <message>
        <source>The cost in instructions that write memory</source>
        <translation>Die Kosten der Instruktionen, die Speicher schreiben</translation>
    </message>
    <message>
        <source>The cost in instructions that read or write memory</source>
        <translation>Die Kosten der Instruktionen, die Speicher lesen oder schreiben</translation>
    </message>
    <message>
        <source>The cost in floating-point arithmetic</source>
        <translation>Die Kosten der Gleitkommaarithmetik</translation>
    </message>
    <message>
        <source>The cost in integer arithmetic</source>
        <translation>Die Kosten der Ganzzahlarithmetik</translation>
    </message>
    <message>
        <source>The cost in vector instructions</source>
        <translation>Die Kosten der Vektorinstruktionen</translation>
    </message>
    <message>
        <source>The cost in jumps</source>
        <translation>Die Kosten der Sprünge</translation>
    </message>
    <message>
        <source>The cost in calls</source>
        <translation>Die Kosten der Aufrufe</translation>
    </message>
    <message>
        <source>The cost in returns</source>
        <translation>Die Kosten der Rücksprünge</translation>
    </message>
    <message>
        <source>The cost in divisions and square roots</source>
        <translation>Die Kosten der Divisionen und Quadratwurzeln</translation>
    </message>
    <message>
        <source>The cost in atomic instructions</source>
        <translation>Die Kosten der atomaren Instruktionen</translation>
    </message>
    <message>
        <source>Intel cores</source>
        <translation>Intel-Kerne</translation>
    </message>
    <message>
        <source>Level 2 cache misses per 1,000 instructions</source>
        <translation>Misses im L2-Cache pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Level 3 cache misses per 1,000 instructions</source>
        <translation>Misses im L3-Cache pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Data that the cores read from memory, estimated from level 3 misses</source>
        <translation>Daten, die die Kerne aus dem Speicher lesen, geschätzt aus L3-Misses</translation>
    </message>
    <message>
        <source>Cycles in which the front end had nothing to issue, per 1,000 cycles</source>
        <translation>Zyklen, in denen das Frontend nichts auszugeben hatte, pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Cycles in which the back end could take no more work, per 1,000 cycles</source>
        <translation>Zyklen, in denen das Backend keine Arbeit mehr annehmen konnte, pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Issue slots lost because the back end could take no more work, per 1,000 slots</source>
        <translation>Verlorene Issue-Slots, weil das Backend keine Arbeit mehr annehmen konnte, pro 1.000 Slots</translation>
    </message>
    <message>
        <source>Fetches that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation>Instruktionsabrufe, die den ersten TLB verfehlten und den zweiten trafen, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Fetches that walked the page tables, per 1,000 instructions</source>
        <translation>Instruktionsabrufe mit Seitentabellendurchlauf pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Loads that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation>Loads, die den ersten TLB verfehlten und den zweiten trafen, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Loads that walked the page tables, per 1,000 instructions</source>
        <translation>Loads mit Seitentabellendurchlauf pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Stores that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation>Stores, die den ersten TLB verfehlten und den zweiten trafen, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Stores that walked the page tables, per 1,000 instructions</source>
        <translation>Stores mit Seitentabellendurchlauf pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Scalar single-precision operations per 1,000 cycles</source>
        <translation>Skalare Operationen einfacher Genauigkeit pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Single-precision operations in 128-bit vectors per 1,000 cycles</source>
        <translation>Operationen einfacher Genauigkeit in 128-Bit-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Single-precision operations in 256-bit vectors per 1,000 cycles</source>
        <translation>Operationen einfacher Genauigkeit in 256-Bit-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Single-precision operations in 512-bit vectors per 1,000 cycles</source>
        <translation>Operationen einfacher Genauigkeit in 512-Bit-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Scalar double-precision operations per 1,000 cycles</source>
        <translation>Skalare Operationen doppelter Genauigkeit pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Double-precision operations in 128-bit vectors per 1,000 cycles</source>
        <translation>Operationen doppelter Genauigkeit in 128-Bit-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Double-precision operations in 256-bit vectors per 1,000 cycles</source>
        <translation>Operationen doppelter Genauigkeit in 256-Bit-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Double-precision operations in 512-bit vectors per 1,000 cycles</source>
        <translation>Operationen doppelter Genauigkeit in 512-Bit-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>AMD Zen cores</source>
        <translation>AMD-Zen-Kerne</translation>
    </message>
    <message>
        <source>Fetches that missed the level 2 cache, per 1,000 instructions</source>
        <translation>Instruktionsabrufe, die den L2-Cache verfehlten, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Level 1 data cache fills from local memory, without level 2 prefetches, per 1,000 instructions</source>
        <translation>Füllungen des L1-Datencaches aus lokalem Speicher, ohne L2-Prefetches, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Data that the cores read from local memory, without level 2 prefetches</source>
        <translation>Daten, die die Kerne aus lokalem Speicher lesen, ohne L2-Prefetches</translation>
    </message>
    <message>
        <source>Cycles spent waiting for registers, load and store queues or the floating-point unit, per 1,000 cycles</source>
        <translation>Wartezyklen auf Register, Load- und Store-Queues oder die Gleitkommaeinheit, pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Cycles spent waiting for integer schedulers or the retire queue, per 1,000 cycles</source>
        <translation>Wartezyklen auf Ganzzahl-Scheduler oder die Retire-Queue, pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Dispatch slots lost because the back end could take no more work, per 1,000 slots</source>
        <translation>Verlorene Dispatch-Slots, weil das Backend keine Arbeit mehr annehmen konnte, pro 1.000 Slots</translation>
    </message>
    <message>
        <source>Data accesses that missed the first TLB, per 1,000 instructions</source>
        <translation>Datenzugriffe, die den ersten TLB verfehlten, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Data accesses that walked the page tables, per 1,000 instructions</source>
        <translation>Datenzugriffe mit Seitentabellendurchlauf pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Neoverse cores</source>
        <translation>Neoverse-Kerne</translation>
    </message>
    <message>
        <source>Reads that missed the system cache, per 1,000 instructions</source>
        <translation>Lesezugriffe, die den Systemcache verfehlten, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Level 2 misses times the system cache&apos;s miss rate, per 1,000 instructions</source>
        <translation>L2-Misses mal Miss-Rate des Systemcaches, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>How widely the running code is spread over the address space, per 1,000 instructions</source>
        <translation>Wie weit der laufende Code über den Adressraum verstreut ist, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>Cycles in which the back end waited for memory, per 1,000 cycles</source>
        <translation>Zyklen, in denen das Backend auf den Speicher wartete, pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Fetches that missed the first TLB, per 1,000 instructions</source>
        <translation>Instruktionsabrufe, die den ersten TLB verfehlten, pro 1.000 Instruktionen</translation>
    </message>
    <message>
        <source>NEON instructions per 1,000 cycles</source>
        <translation>NEON-Instruktionen pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Scalar floating-point instructions per 1,000 cycles</source>
        <translation>Skalare Gleitkommainstruktionen pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>SVE instructions per 1,000 cycles</source>
        <translation>SVE-Instruktionen pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>SVE instructions with no active lane per 1,000 cycles</source>
        <translation>SVE-Instruktionen ohne aktive Lane pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>SVE instructions with every lane active per 1,000 cycles</source>
        <translation>SVE-Instruktionen, bei denen alle Lanes aktiv sind, pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>SVE instructions with some lanes active per 1,000 cycles</source>
        <translation>SVE-Instruktionen, bei denen einige Lanes aktiv sind, pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Floating-point operations in 256-bit SVE vectors per 1,000 cycles</source>
        <translation>Gleitkommaoperationen in 256-Bit-SVE-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>Floating-point operations in 128-bit SVE vectors per 1,000 cycles</source>
        <translation>Gleitkommaoperationen in 128-Bit-SVE-Vektoren pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>NEON and scalar floating-point operations per 1,000 cycles</source>
        <translation>NEON- und skalare Gleitkommaoperationen pro 1.000 Zyklen</translation>
    </message>
    <message>
        <source>CMN mesh</source>
        <translation>CMN-Mesh</translation>
    </message>
    <message>
        <source>Memory traffic; retries make it too high near saturation</source>
        <translation>Speicherverkehr; nahe der Sättigung durch Wiederholungen zu hoch</translation>
    </message>
    <message>
        <source>Memory traffic between sockets</source>
        <translation>Speicherverkehr zwischen Sockeln</translation>
    </message>
    <message>
        <source>Share of memory requests that had to be sent again</source>
        <translation>Anteil der Speicheranfragen, die erneut gesendet werden mussten</translation>
    </message>
    <message>
        <source>Share of system cache accesses that missed</source>
        <translation>Anteil der Zugriffe auf den Systemcache mit Miss</translation>
    </message>
    <message>
        <source>Lines that the snoop filter took from the cores&apos; caches, per 1,000 accesses</source>
        <translation>Cache-Zeilen, die der Snoop-Filter den Kernen entzogen hat, pro 1.000 Zugriffe</translation>
    </message>
    <message>
        <source>Snoops per 1,000 system cache accesses</source>
        <translation>Snoops pro 1.000 Zugriffe auf den Systemcache</translation>
    </message>
    <message>
        <source>Data that PCIe devices read</source>
        <translation>Von PCIe-Geräten gelesene Daten</translation>
    </message>
    <message>
        <source>Data that PCIe devices wrote</source>
        <translation>Von PCIe-Geräten geschriebene Daten</translation>
    </message>
    <message>
        <source>Broadcast TLB and cache maintenance operations per second</source>
        <translation>Per Broadcast gesendete TLB- und Cache-Wartungsoperationen pro Sekunde</translation>
    </message>
    <message>
        <source>Broadcast TLB invalidations per second</source>
        <translation>Broadcast-Invalidierungen des TLB pro Sekunde</translation>
    </message>
    <message>
        <source>Broadcast branch predictor invalidations per second</source>
        <translation>Broadcast-Invalidierungen der Sprungvorhersage pro Sekunde</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by physical address per second</source>
        <translation>Broadcast-Invalidierungen des Instruktionscaches nach physischer Adresse pro Sekunde</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by virtual address per second</source>
        <translation>Broadcast-Invalidierungen des Instruktionscaches nach virtueller Adresse pro Sekunde</translation>
    </message>
    <message>
        <source>Barriers that wait for broadcast maintenance per second</source>
        <translation>Barrieren, die auf Broadcast-Wartung warten, pro Sekunde</translation>
    </message>
    <message>
        <source>Page faults per second</source>
        <translation>Seitenfehler pro Sekunde</translation>
    </message>
    <message>
        <source>Context switches per second</source>
        <translation>Kontextwechsel pro Sekunde</translation>
    </message>
    <message>
        <source>Moves of a thread to another CPU per second</source>
        <translation>Wechsel eines Threads auf eine andere CPU pro Sekunde</translation>
    </message>
    <message>
        <source>Classes overlap, so their rows add up to more than the total: an addition from memory is a load too.</source>
        <translation>Klassen überschneiden sich, daher ergeben ihre Zeilen mehr als die Summe: Eine Addition aus dem Speicher ist auch ein Load.</translation>
    </message>
    <message>
        <source>The instruction mix counts each instruction once.</source>
        <translation>Der Instruktionsmix zählt jede Instruktion einmal.</translation>
    </message>
    <message>
        <source>%2 has a mistake at %t3.</source>
        <translation>%2 hat einen Fehler in %t3.</translation>
    </message>
    <message>
        <source>%1: a name is longer than the limit of %2 MiB: %3</source>
        <translation>%1: ein Name ist länger als das Limit von %2 MiB: %3</translation>
    </message>
    <message>
        <source>%1: a call stack is deeper than the limit of %2 frames</source>
        <translation>%1: ein Aufruf-Stack ist tiefer als das Limit von %2 Frames</translation>
    </message>
    <message>
        <source>A file with the symbols of %2 is cut short, damaged or still being written, so names and lines there may be missing or wrong. Samples affected: %1.</source>
        <translation>Eine Datei mit den Symbolen von %2 ist abgeschnitten, beschädigt oder wird noch geschrieben, daher können Namen und Zeilen dort fehlen oder falsch sein. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Get a whole copy of the binary, debug file or list of symbols, and open the profile again.</source>
        <translation>Beschaffen Sie eine vollständige Kopie der Binärdatei, Debug-Datei oder Symbolliste und öffnen Sie das Profil erneut.</translation>
    </message>
    <message>
        <source>Noise comes from each row&apos;s calls: one run cannot show run-to-run noise.</source>
        <translation>Das Rauschen stammt aus den Aufrufen jeder Zeile: Ein Lauf kann das Rauschen zwischen Läufen nicht zeigen.</translation>
    </message>
    <message>
        <source>Give each label three runs or more to measure that.</source>
        <translation>Geben Sie jedem Label mindestens drei Läufe, um das zu messen.</translation>
    </message>
    <message>
        <source>%2 and %3 ran the same build of %4: the build ids are equal, also those of the libraries they share.</source>
        <translation>%2 und %3 liefen mit demselben Build von %4: Die Build-IDs sind gleich, auch die der gemeinsamen Bibliotheken.</translation>
    </message>
    <message>
        <source>A change then comes from the input, the settings or the machine.</source>
        <translation>Eine Änderung kommt dann von der Eingabe, den Einstellungen oder der Maschine.</translation>
    </message>
    <message>
        <source>Some of the changes are in inlined functions. Builds may divide the same work differently between such a function and its caller.</source>
        <translation>Einige Änderungen liegen in Inline-Funktionen. Builds können dieselbe Arbeit verschieden auf eine solche Funktion und ihren Aufrufer verteilen.</translation>
    </message>
    <message>
        <source>Turn inlined functions off (--no-inline) to see whether the caller changed as a whole.</source>
        <translation>Schalten Sie Inline-Funktionen ab (--no-inline), um zu sehen, ob sich der Aufrufer als Ganzes geändert hat.</translation>
    </message>
    <message>
        <source>inclusive</source>
        <translation>inklusiv</translation>
    </message>
    <message>
        <source>self</source>
        <translation>exklusiv</translation>
    </message>
    <message>
        <source>slower, under %L1×</source>
        <translation>langsamer, unter %L1×</translation>
    </message>
    <message>
        <source>faster, under %L1×</source>
        <translation>schneller, unter %L1×</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>keine klare Änderung</translation>
    </message>
    <message>
        <source>%L1× slower</source>
        <translation>%L1× langsamer</translation>
    </message>
    <message>
        <source>%L1× faster</source>
        <translation>%L1× schneller</translation>
    </message>
    <message>
        <source>partly inlined</source>
        <translation>teils inline</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>inline</translation>
    </message>
    <message>
        <source>inlined in %1</source>
        <translation>inline in %1</translation>
    </message>
    <message>
        <source>There is no measure of noise: the values are exact, and one run cannot show run-to-run noise.</source>
        <translation>Es gibt kein Maß für das Rauschen: Die Werte sind exakt, und ein Lauf kann das Rauschen zwischen Läufen nicht zeigen.</translation>
    </message>
    <message>
        <source>The totals of %2 and %1 are over different calls</source>
        <translation>Die Summen von %2 und %1 umfassen verschiedene Aufrufe</translation>
    </message>
    <message>
        <source>No clear change from %2 to %1</source>
        <translation>Keine klare Änderung von %2 zu %1</translation>
    </message>
    <message>
        <source>From %2 to %1</source>
        <translation>Von %2 zu %1</translation>
    </message>
    <message>
        <source>%1 may be %L3× slower than %2</source>
        <translation>%1 ist vielleicht %L3× langsamer als %2</translation>
    </message>
    <message>
        <source>%1 may be %L3× faster than %2</source>
        <translation>%1 ist vielleicht %L3× schneller als %2</translation>
    </message>
    <message>
        <source>%1 is %L3× slower than %2 in this run</source>
        <translation>%1 ist in diesem Lauf %L3× langsamer als %2</translation>
    </message>
    <message>
        <source>%1 is %L3× faster than %2 in this run</source>
        <translation>%1 ist in diesem Lauf %L3× schneller als %2</translation>
    </message>
    <message>
        <source>%1 is %L3× slower than %2</source>
        <translation>%1 ist %L3× langsamer als %2</translation>
    </message>
    <message>
        <source>%1 is %L3× faster than %2</source>
        <translation>%1 ist %L3× schneller als %2</translation>
    </message>
    <message>
        <source>%t1. Largest finding in this run: %2, %t3</source>
        <translation>%t1. Größter Befund in diesem Lauf: %2, %t3</translation>
    </message>
    <message>
        <source>%t1. Largest finding: %2, %t3</source>
        <translation>%t1. Größter Befund: %2, %t3</translation>
    </message>
    <message>
        <source>Under %L1× but beyond noise: %2 slower, %3 faster.</source>
        <translation>Unter %L1×, aber jenseits des Rauschens: %2 langsamer, %3 schneller.</translation>
    </message>
    <message>
        <source>Taken for the same module: %1.</source>
        <translation>Als dasselbe Modul behandelt: %1.</translation>
    </message>
    <message>
        <source>%1: looks like the header of a table, but has no rows</source>
        <translation>%1: sieht wie der Kopf einer Tabelle aus, hat aber keine Zeilen</translation>
    </message>
    <message>
        <source>The file seems to break off at line %2, so its last readings may be missing or incomplete.</source>
        <translation>Die Datei scheint in Zeile %2 abzubrechen, daher können ihre letzten Zählerstände fehlen oder unvollständig sein.</translation>
    </message>
    <message>
        <source>Let perf stat finish, and copy all of its output.</source>
        <translation>Lassen Sie perf stat zu Ende laufen und kopieren Sie die ganze Ausgabe.</translation>
    </message>
    <message>
        <source>%1: its names add up to more than %2 MiB, too much for its size</source>
        <translation>%1: die Namen ergeben zusammen mehr als %2 MiB, zu viel für die Dateigröße</translation>
    </message>
    <message>
        <source>Line %2 is the last and has no line end. If the file was cut short there, its values are incomplete.</source>
        <translation>Zeile %2 ist die letzte und hat kein Zeilenende. Falls die Datei dort abgeschnitten wurde, sind ihre Werte unvollständig.</translation>
    </message>
    <message>
        <source>expected &apos;=&apos; and a number or a range, like %1=6..8</source>
        <translation>erwartet wurde „=“ und eine Zahl oder ein Bereich, etwa %1=6..8</translation>
    </message>
    <message>
        <source>the filter has more than %1 terms</source>
        <translation>der Filter hat mehr als %1 Terme</translation>
    </message>
    <message>
        <source>The stacks have too many frames to prune or balance inclusive cost. Filter them first, or use self cost.</source>
        <translation>Die Stacks haben zu viele Frames, um inklusive Kosten auszudünnen oder ihre Lastverteilung zu zeigen. Filtern Sie zuerst oder verwenden Sie exklusive Kosten.</translation>
    </message>
    <message>
        <source>a sample&apos;s weight, count or share of time is out of range</source>
        <translation>Gewicht, Anzahl oder Zeitanteil eines Samples liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB, too much for its size</source>
        <translation>sie ergibt entpackt mehr als %1 MiB, zu viel für ihre Größe</translation>
    </message>
    <message>
        <source>Instructions executed</source>
        <translation>Ausgeführte Instruktionen</translation>
    </message>
    <message>
        <source>Reads of data</source>
        <translation>Lesezugriffe auf Daten</translation>
    </message>
    <message>
        <source>Writes of data</source>
        <translation>Schreibzugriffe auf Daten</translation>
    </message>
    <message>
        <source>Instruction fetches that missed the simulated first-level cache</source>
        <translation>Instruktionsabrufe, die den simulierten L1-Cache verfehlten</translation>
    </message>
    <message>
        <source>Reads that missed the simulated first-level cache</source>
        <translation>Lesezugriffe, die den simulierten L1-Cache verfehlten</translation>
    </message>
    <message>
        <source>Writes that missed the simulated first-level cache</source>
        <translation>Schreibzugriffe, die den simulierten L1-Cache verfehlten</translation>
    </message>
    <message>
        <source>Instruction fetches that missed the simulated last-level cache</source>
        <translation>Instruktionsabrufe, die den simulierten Last-Level-Cache verfehlten</translation>
    </message>
    <message>
        <source>Reads that missed the simulated last-level cache</source>
        <translation>Lesezugriffe, die den simulierten Last-Level-Cache verfehlten</translation>
    </message>
    <message>
        <source>Writes that missed the simulated last-level cache</source>
        <translation>Schreibzugriffe, die den simulierten Last-Level-Cache verfehlten</translation>
    </message>
    <message>
        <source>Conditional branches executed</source>
        <translation>Ausgeführte bedingte Sprünge</translation>
    </message>
    <message>
        <source>Conditional branches that the simulated predictor got wrong</source>
        <translation>Bedingte Sprünge, bei denen die simulierte Vorhersage falsch lag</translation>
    </message>
    <message>
        <source>Indirect branches executed</source>
        <translation>Ausgeführte indirekte Sprünge</translation>
    </message>
    <message>
        <source>Indirect branches that the simulated predictor got wrong</source>
        <translation>Indirekte Sprünge, bei denen die simulierte Vorhersage falsch lag</translation>
    </message>
    <message>
        <source>the default event is not there</source>
        <translation>das Standardereignis fehlt</translation>
    </message>
    <message>
        <source>That is an estimate, which a precise event such as cycles:pp does not need. --skid none leaves them where perf put them.</source>
        <translation>Das ist eine Schätzung, die ein präzises Ereignis wie cycles:pp nicht braucht. --skid none lässt sie dort, wo perf sie gemeldet hat.</translation>
    </message>
    <message>
        <source>jump or call</source>
        <translation>Sprung oder Aufruf</translation>
    </message>
    <message>
        <source>plain store</source>
        <translation>reiner Store</translation>
    </message>
    <message>
        <source>divide in registers</source>
        <translation>Division in Registern</translation>
    </message>
    <message>
        <source>vector in registers</source>
        <translation>Vektor in Registern</translation>
    </message>
    <message>
        <source>float in registers</source>
        <translation>Gleitkomma in Registern</translation>
    </message>
    <message>
        <source>integer in registers</source>
        <translation>Ganzzahl in Registern</translation>
    </message>
    <message>
        <source>atomic load</source>
        <translation>atomarer Load</translation>
    </message>
    <message>
        <source>a session</source>
        <translation>eine Sitzung</translation>
    </message>
    <message>
        <source>a pprof profile</source>
        <translation>ein pprof-Profil</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>ein PNG-Bild</translation>
    </message>
    <message>
        <source>an SVG picture</source>
        <translation>ein SVG-Bild</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>ein PDF-Dokument</translation>
    </message>
    <message>
        <source>a ratio set</source>
        <translation>einen Verhältnissatz</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 cannot be read, so what it holds is not known: %t2</source>
        <translation>%1 ist nicht lesbar, daher ist der Inhalt unbekannt: %t2</translation>
    </message>
    <message>
        <source>%t1; %t2</source>
        <translation>%t1; %t2</translation>
    </message>
    <message>
        <source>metrics %1</source>
        <translation>Metriken %1</translation>
    </message>
    <message>
        <source>filters %1</source>
        <translation>Filter %1</translation>
    </message>
    <message>
        <source>notes on %1</source>
        <translation>Notizen zu %1</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>Läufe %1</translation>
    </message>
    <message>
        <source>%1 is also an input.</source>
        <translation>%1 ist auch eine Eingabe.</translation>
    </message>
    <message>
        <source>%1 holds something other than %t2.</source>
        <translation>%1 enthält etwas anderes als %t2.</translation>
    </message>
    <message>
        <source>%1 has been replaced by a session of other samples.</source>
        <translation>%1 wurde durch eine Sitzung mit anderen Samples ersetzt.</translation>
    </message>
    <message>
        <source>%1 holds work that would be lost: %t2.</source>
        <translation>%1 enthält Arbeit, die verloren ginge: %t2.</translation>
    </message>
    <message>
        <source>Check DEBUGINFOD_URLS and the network.</source>
        <translation>Prüfen Sie DEBUGINFOD_URLS und das Netzwerk.</translation>
    </message>
    <message>
        <source>Install libdebuginfod.</source>
        <translation>Installieren Sie libdebuginfod.</translation>
    </message>
    <message>
        <source>Lines of a name and a count are read as folded stacks, which have no times. If these are measurements, put a header above them, or use --input table.</source>
        <translation>Zeilen aus Name und Anzahl werden als gefaltete Stacks gelesen, die keine Zeiten haben. Falls es Messwerte sind, setzen Sie eine Kopfzeile darüber oder verwenden Sie --input table.</translation>
    </message>
    <message>
        <source>Lines that are not Austin&apos;s samples were skipped: %1, from line %2: %3</source>
        <translation>Übersprungene Zeilen, die keine Samples von Austin sind: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>Use austin -o FILE to keep its output apart from the program&apos;s.</source>
        <translation>Halten Sie mit austin -o FILE dessen Ausgabe von der des Programms getrennt.</translation>
    </message>
    <message>
        <source>The file lacks Austin&apos;s &quot;# mode:&quot; line, so its values are taken for wall-clock microseconds.</source>
        <translation>Der Datei fehlt Austins Zeile &quot;# mode:&quot;, daher gelten ihre Werte als Mikrosekunden verstrichener Zeit.</translation>
    </message>
    <message>
        <source>If they are of -s or -m, put &quot;# mode: cpu&quot; or &quot;# mode: memory&quot; above them.</source>
        <translation>Falls sie von -s oder -m stammen, setzen Sie &quot;# mode: cpu&quot; oder &quot;# mode: memory&quot; darüber.</translation>
    </message>
    <message>
        <source>%1: holds no samples as Austin prints them, like &quot;P12;T34;app.py:main:7 105&quot;</source>
        <translation>%1: enthält keine Samples, wie Austin sie ausgibt, etwa &quot;P12;T34;app.py:main:7 105&quot;</translation>
    </message>
    <message>
        <source>Run hyperfine once for each command.</source>
        <translation>Führen Sie hyperfine für jeden Befehl einzeln aus.</translation>
    </message>
    <message>
        <source>Lines that are no part of a stack with a count were skipped: %1, from line %2: %3</source>
        <translation>Übersprungene Zeilen, die zu keinem Stack mit Anzahl gehören: %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>Aggregate with count() or sum(), and use dtrace -o FILE to keep other output apart.</source>
        <translation>Aggregieren Sie mit count() oder sum(), und halten Sie andere Ausgaben mit dtrace -o FILE getrennt.</translation>
    </message>
    <message>
        <source>The last stack has no count, so the file was cut short. DTrace prints the largest counts last.</source>
        <translation>Der letzte Stack hat keine Anzahl, die Datei ist also abgeschnitten. DTrace gibt die größten Anzahlen zuletzt aus.</translation>
    </message>
    <message>
        <source>Let dtrace finish, and copy all of its output.</source>
        <translation>Lassen Sie dtrace zu Ende laufen, und kopieren Sie die ganze Ausgabe.</translation>
    </message>
    <message>
        <source>%1: holds no DTrace stack with a count. Aggregate with count() or sum().</source>
        <translation>%1: enthält keinen DTrace-Stack mit Anzahl. Aggregieren Sie mit count() oder sum().</translation>
    </message>
    <message>
        <source>Every line ends in two numbers, as for a differential flame graph. They are the events &quot;before&quot; and &quot;after&quot;.</source>
        <translation>Jede Zeile endet auf zwei Zahlen, wie für einen Differenz-Flame-Graph. Sie sind die Ereignisse &quot;before&quot; und &quot;after&quot;.</translation>
    </message>
    <message>
        <source>The weights look like sums of varying periods. The intervals assume that one sample weighs %2, as the lighter stacks do.</source>
        <translation>Die Gewichte sehen wie Summen wechselnder Perioden aus. Die Intervalle nehmen an, dass ein Sample %2 wiegt, wie die leichteren Stacks.</translation>
    </message>
    <message>
        <source>If a sample weighs less, the intervals are too wide: give its mean weight with --period.</source>
        <translation>Wiegt ein Sample weniger, sind die Intervalle zu breit: Geben Sie sein mittleres Gewicht mit --period an.</translation>
    </message>
    <message>
        <source>Austin&apos;s samples</source>
        <translation>Samples von Austin</translation>
    </message>
    <message>
        <source>DTrace&apos;s stacks</source>
        <translation>Stacks von DTrace</translation>
    </message>
    <message>
        <source>%1: there is no format called %2. Choose with --input %3.</source>
        <translation>%1: Es gibt kein Format namens %2. Wählen Sie mit --input %3.</translation>
    </message>
    <message>
        <source>%1: holds nothing in the format that --input %2 asks for.</source>
        <translation>%1: enthält nichts in dem Format, das --input %2 verlangt.</translation>
    </message>
    <message>
        <source>%1: fits several formats: %t2. Choose with --input %3.</source>
        <translation>%1: passt zu mehreren Formaten: %t2. Wählen Sie mit --input %3.</translation>
    </message>
    <message>
        <source>%1: is in no format that pclens reads. It reads %t2 and its own sessions. If it is one of them, name it with --input.</source>
        <translation>%1: hat kein Format, das pclens liest. Es liest %t2 und eigene Sitzungen. Falls es eines davon ist, nennen Sie es mit --input.</translation>
    </message>
    <message>
        <source>Samples in code that was gone when the profile was written, as after dlclose(), have no module or name: %1. gperftools lists the mappings only at the end.</source>
        <translation>Samples in Code, der beim Schreiben des Profils nicht mehr geladen war, etwa nach dlclose(), haben weder Modul noch Name: %1. gperftools listet die Mappings erst am Ende auf.</translation>
    </message>
    <message>
        <source>Call ProfilerStop() before the library is unloaded, or keep it loaded with LD_PRELOAD or RTLD_NODELETE.</source>
        <translation>Rufen Sie ProfilerStop() auf, bevor die Bibliothek entladen wird, oder halten Sie sie mit LD_PRELOAD oder RTLD_NODELETE geladen.</translation>
    </message>
    <message>
        <source>The list of mappings at the end of the profile is cut short. Samples outside what is left of it have no module or name: %1.</source>
        <translation>Die Liste der Mappings am Ende des Profils ist abgeschnitten. Samples außerhalb des Rests haben weder Modul noch Name: %1.</translation>
    </message>
    <message>
        <source>Samples in code that has no file, as when a JIT compiler made it, have no module or name: %1.</source>
        <translation>Samples in Code ohne Datei, etwa von einem JIT-Compiler, haben weder Modul noch Name: %1.</translation>
    </message>
    <message>
        <source>Record with perf, and have the runtime write a perf map or a jitdump file.</source>
        <translation>Zeichnen Sie mit perf auf, und lassen Sie die Laufzeitumgebung eine perf-Map oder jitdump-Datei schreiben.</translation>
    </message>
    <message>
        <source>Samples with a caller in no mapped file: %1. That code was unloaded or generated, or the unwinder went astray. Their self cost is right.</source>
        <translation>Samples mit einem Aufrufer in keiner eingeblendeten Datei: %1. Dieser Code wurde entladen oder generiert, oder das Abwickeln des Stacks ging fehl. Ihre exklusiven Kosten stimmen.</translation>
    </message>
    <message>
        <source>Keep libraries loaded until the profile is written, and build with -fno-omit-frame-pointer.</source>
        <translation>Halten Sie Bibliotheken geladen, bis das Profil geschrieben ist, und bauen Sie mit -fno-omit-frame-pointer.</translation>
    </message>
    <message>
        <source>The time of a graph partition is given without that of the primitives that ran inside it.</source>
        <translation>Die Zeit einer Graph-Partition ist ohne die der darin ausgeführten Primitive angegeben.</translation>
    </message>
    <message>
        <source>%3 is cut short or damaged at byte %2. Of that file, only what comes before is shown.</source>
        <translation>%3 ist bei Byte %2 abgeschnitten oder beschädigt. Von dieser Datei wird nur gezeigt, was davor steht.</translation>
    </message>
    <message>
        <source>Damaged records were skipped: %1, starting near byte %2 of %3.</source>
        <translation>Übersprungene beschädigte Einträge: %1, ab etwa Byte %2 von %3.</translation>
    </message>
    <message>
        <source>Older samples were overwritten, so the counts start at the first sample that each counter kept.</source>
        <translation>Ältere Samples wurden überschrieben, daher beginnen die Zählwerte beim ersten erhaltenen Sample jedes Zählers.</translation>
    </message>
    <message>
        <source>To keep more, record with a larger buffer (perf record -m 16M), or without --overwrite.</source>
        <translation>Um mehr zu behalten, zeichnen Sie mit größerem Puffer auf (perf record -m 16M) oder ohne --overwrite.</translation>
    </message>
    <message>
        <source>Events took turns on the counters: %2 had one for as little as %3 of the time. Their samples are scaled up to the whole.</source>
        <translation>Ereignisse wechselten sich auf den Zählern ab: %2 hatte nur %3 der Zeit einen. Ihre Samples sind auf das Ganze hochgerechnet.</translation>
    </message>
    <message>
        <source>For totals that are counted throughout, record fewer events at a time.</source>
        <translation>Für durchgehend gezählte Summen zeichnen Sie weniger Ereignisse zugleich auf.</translation>
    </message>
    <message>
        <source>A recording made with --threads is a folder of files, and data.%2 is not beside this one, so samples are missing.</source>
        <translation>Eine Aufzeichnung mit --threads ist ein Ordner mit Dateien, und data.%2 liegt nicht neben dieser, daher fehlen Samples.</translation>
    </message>
    <message>
        <source>Copy the whole folder, with the names of its files unchanged, and open that.</source>
        <translation>Kopieren Sie den ganzen Ordner mit unveränderten Dateinamen, und öffnen Sie diesen.</translation>
    </message>
    <message>
        <source>Stacks that fill the %2 frames that perf record --off-cpu keeps, and so may lack their outer callers: %1.</source>
        <translation>Stacks, die die %2 Frames von perf record --off-cpu ausfüllen und denen daher äußere Aufrufer fehlen können: %1.</translation>
    </message>
    <message>
        <source>For whole stacks, record with -g -e context-switches/period=1/ --switch-events.</source>
        <translation>Für ganze Stacks zeichnen Sie mit -g -e context-switches/period=1/ --switch-events auf.</translation>
    </message>
    <message>
        <source>Calls of socketcall by 32-bit programs, which are left out of io-calls and io-bytes because their end does not show whether they sent or received: %1.</source>
        <translation>Aufrufe von socketcall durch 32-Bit-Programme, die in io-calls und io-bytes fehlen, weil ihr Ende nicht zeigt, ob sie gesendet oder empfangen haben: %1.</translation>
    </message>
    <message>
        <source>Build the program for 64 bits.</source>
        <translation>Bauen Sie das Programm für 64 Bit.</translation>
    </message>
    <message>
        <source>perf scales a task&apos;s count on each kind of core up to the whole run. Here each kind has only its own part, so that they add up.</source>
        <translation>perf rechnet den Zählwert eines Tasks auf jeder Kernart auf den ganzen Lauf hoch. Hier hat jede Art nur ihren eigenen Teil, sodass sie sich addieren.</translation>
    </message>
    <message>
        <source>The multiplexed counts of the kinds of core were taken to be of a task, and scaled down to add up. If they are of whole CPUs (perf stat -a), they are now too small.</source>
        <translation>Die gemultiplexten Zählwerte der Kernarten wurden einem Task zugeschrieben und so verkleinert, dass sie sich addieren. Stammen sie von ganzen CPUs (perf stat -a), sind sie jetzt zu klein.</translation>
    </message>
    <message>
        <source>Put perf&apos;s command line above the counts, or count cpu-clock too.</source>
        <translation>Setzen Sie die Befehlszeile von perf über die Zählwerte, oder zählen Sie auch cpu-clock.</translation>
    </message>
    <message>
        <source>One kind of core cannot count %2, so that count and the ratios with it cover only the others.</source>
        <translation>Eine Kernart kann %2 nicht zählen, daher umfassen dieser Zählwert und die Verhältnisse damit nur die anderen.</translation>
    </message>
    <message>
        <source>Each cgroup is listed as a thread, without the counts of the listed cgroups that lie inside it.</source>
        <translation>Jede cgroup steht als Thread in der Liste, ohne die Zählwerte der aufgeführten cgroups darin.</translation>
    </message>
    <message>
        <source>The event got no counter: count fewer events, use longer intervals, or turn off the NMI watchdog.</source>
        <translation>Das Ereignis bekam keinen Zähler: Zählen Sie weniger Ereignisse, verwenden Sie längere Intervalle, oder schalten Sie den NMI-Watchdog ab.</translation>
    </message>
    <message>
        <source>%1: holds no counts, only the ratios that perf stat prints with --metric-only or --topdown. Run it without them, or with -M in place of --topdown.</source>
        <translation>%1: enthält keine Zählwerte, nur die Verhältnisse, die perf stat mit --metric-only oder --topdown ausgibt. Führen Sie es ohne diese aus, oder mit -M statt --topdown.</translation>
    </message>
    <message>
        <source>The column &quot;%2&quot; holds remarks, and is no part of the names.</source>
        <translation>Die Spalte &quot;%2&quot; enthält Bemerkungen und gehört nicht zu den Namen.</translation>
    </message>
    <message>
        <source>If it tells series apart, call it &quot;variant&quot; and fill it in every row.</source>
        <translation>Falls sie Reihen unterscheidet, nennen Sie sie &quot;variant&quot; und füllen Sie sie in jeder Zeile.</translation>
    </message>
    <message>
        <source>%2 is held at 100%, because more misses than accesses were counted. The misses may include those of prefetches or stores, or the events were counted at different times.</source>
        <translation>%2 ist auf 100% begrenzt, weil mehr Misses als Zugriffe gezählt wurden. Die Misses können die von Prefetches oder Stores enthalten, oder die Ereignisse wurden zu verschiedenen Zeiten gezählt.</translation>
    </message>
    <message>
        <source>Misses per 1,000 instructions do not depend on the accesses.</source>
        <translation>Misses je 1.000 Instruktionen hängen nicht von den Zugriffen ab.</translation>
    </message>
    <message>
        <source>%2 covers only the cores of %3, since the other kinds lack some of its events.</source>
        <translation>%2 umfasst nur die Kerne von %3, da den anderen Arten einige seiner Ereignisse fehlen.</translation>
    </message>
    <message>
        <source>The events need %2 general counters, and a core of this kind usually has %3, so they took turns. The recording does not say for how long, so their totals are too low. Shares and ratios within a group hold.</source>
        <translation>Die Ereignisse brauchen %2 allgemeine Zähler, ein Kern dieser Art hat meist %3, daher wechselten sie sich ab. Die Aufzeichnung sagt nicht, wie lange, daher sind ihre Summen zu niedrig. Anteile und Verhältnisse innerhalb einer Gruppe stimmen.</translation>
    </message>
    <message>
        <source>Record fewer events at a time, or as groups with their times: perf record --running-time -e &apos;{A,B}:S&apos;.</source>
        <translation>Zeichnen Sie weniger Ereignisse zugleich auf, oder als Gruppen mit ihren Zeiten: perf record --running-time -e &apos;{A,B}:S&apos;.</translation>
    </message>
    <message>
        <source>perf could not write all of its file: %t1.</source>
        <translation>perf konnte seine Datei nicht ganz schreiben: %t1.</translation>
    </message>
    <message>
        <source>perf recorded nothing and ended with status %1; its output says why.</source>
        <translation>perf hat nichts aufgezeichnet und endete mit Status %1; seine Ausgabe nennt den Grund.</translation>
    </message>
    <message>
        <source>perf ended with status %1 and left an incomplete file, as when it is killed or the disk is full for a while.</source>
        <translation>perf endete mit Status %1 und hinterließ eine unvollständige Datei, etwa weil es beendet wurde oder der Datenträger zeitweise voll war.</translation>
    </message>
    <message>
        <source>%t1 %2 is as it was.</source>
        <translation>%t1 %2 ist unverändert.</translation>
    </message>
    <message>
        <source>%t1 %2 was not written.</source>
        <translation>%t1 %2 wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>%t1 What was recorded is in %2.</source>
        <translation>%t1 Das Aufgezeichnete liegt in %2.</translation>
    </message>
    <message>
        <source>%1: is a folder, but neither an HPCToolkit database, as it has no meta.db, nor a recording of perf&apos;s, as it has no file called data. To merge the files in it, give each of them.</source>
        <translation>%1: ist ein Ordner, aber weder eine HPCToolkit-Datenbank, da meta.db fehlt, noch eine Aufzeichnung von perf, da eine Datei namens data fehlt. Um die Dateien darin zusammenzuführen, geben Sie jede einzeln an.</translation>
    </message>
    <message>
        <source>Another file had the path of %2 when the recording ended, so nothing identifies the build that ran, and functions there have no names. Samples affected: %1.</source>
        <translation>Am Ende der Aufzeichnung hatte eine andere Datei den Pfad von %2; nichts bezeichnet also den ausgeführten Build, und Funktionen dort haben keine Namen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Give each build a path of its own; or record with --buildid-mmap, keep a copy of each build and point --debug-path at them.</source>
        <translation>Geben Sie jedem Build einen eigenen Pfad; oder zeichnen Sie mit --buildid-mmap auf, behalten Sie eine Kopie jedes Builds und richten Sie --debug-path darauf.</translation>
    </message>
    <message>
        <source>Link with --build-id; with perf, record with --buildid-all and without -z, or with --buildid-mmap.</source>
        <translation>Linken Sie mit --build-id; zeichnen Sie bei perf mit --buildid-all und ohne -z auf, oder mit --buildid-mmap.</translation>
    </message>
    <message>
        <source>The debug information of %2 is damaged, or in a form that this build&apos;s elfutils cannot read, so there are no source lines or inlined functions. Samples affected: %1.</source>
        <translation>Die Debug-Informationen von %2 sind beschädigt oder in einer Form, die die elfutils dieses Builds nicht lesen können; daher gibt es keine Quellzeilen und keine Inline-Funktionen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Get a whole copy of it, or build again with plain -g.</source>
        <translation>Besorgen Sie eine vollständige Kopie, oder bauen Sie mit einfachem -g neu.</translation>
    </message>
    <message>
        <source>The debug information of %2 needs a file that dwz made, which was not found, so there are no source lines or inlined functions. Samples affected: %1.</source>
        <translation>Die Debug-Informationen von %2 brauchen eine von dwz erzeugte Datei, die nicht gefunden wurde; daher gibt es keine Quellzeilen und keine Inline-Funktionen. Betroffene Samples: %1.</translation>
    </message>
    <message>
        <source>Install the whole debug package, or point --debug-path at the folder that holds its .dwz folder.</source>
        <translation>Installieren Sie das ganze Debug-Paket, oder richten Sie --debug-path auf den Ordner, der seinen Ordner .dwz enthält.</translation>
    </message>
    <message>
        <source>A .dwo file of %2 is from another build, damaged, or compressed with zstd, so some inlined functions count as their callers. Samples there: %1.</source>
        <translation>Eine .dwo-Datei von %2 stammt aus einem anderen Build, ist beschädigt oder mit zstd komprimiert; daher zählen manche Inline-Funktionen zu ihren Aufrufern. Samples dort: %1.</translation>
    </message>
    <message>
        <source>Use the .dwo files of the recorded build, and unpack them with objcopy --decompress-debug-sections.</source>
        <translation>Verwenden Sie die .dwo-Dateien des aufgezeichneten Builds, und entpacken Sie sie mit objcopy --decompress-debug-sections.</translation>
    </message>
    <message>
        <source>The split debug information of %2 is in a .dwp package, which this build&apos;s elfutils cannot read, so inlined functions count as their callers. Samples there: %1.</source>
        <translation>Die ausgelagerten Debug-Informationen von %2 liegen in einem .dwp-Paket, das die elfutils dieses Builds nicht lesen können; daher zählen Inline-Funktionen zu ihren Aufrufern. Samples dort: %1.</translation>
    </message>
    <message>
        <source>Keep the .dwo files in the build folder, compile without -gsplit-dwarf, or build pclens with elfutils 0.191 or later.</source>
        <translation>Behalten Sie die .dwo-Dateien im Build-Ordner, übersetzen Sie ohne -gsplit-dwarf, oder bauen Sie pclens mit elfutils 0.191 oder neuer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln module(s)</source>
        <translation>
            <numerusform>%Ln Modul</numerusform>
            <numerusform>%Ln Module</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln function(s)</source>
        <translation>
            <numerusform>%Ln Funktion</numerusform>
            <numerusform>%Ln Funktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction(s)</source>
        <translation>
            <numerusform>%Ln Instruktion</numerusform>
            <numerusform>%Ln Instruktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation>
            <numerusform>%Ln Klasse</numerusform>
            <numerusform>%Ln Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln Thread</numerusform>
            <numerusform>%Ln Threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln process(es)</source>
        <translation>
            <numerusform>%Ln Prozess</numerusform>
            <numerusform>%Ln Prozesse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s)</source>
        <translation>
            <numerusform>%Ln Quelle</numerusform>
            <numerusform>%Ln Quellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) of labels</source>
        <translation>
            <numerusform>%Ln Label-Satz</numerusform>
            <numerusform>%Ln Label-Sätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slice(s)</source>
        <translation>
            <numerusform>%Ln Zeitabschnitt</numerusform>
            <numerusform>%Ln Zeitabschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare by function, or save a run as a session before you edit its source.</source>
        <translation>Vergleichen Sie nach Funktion, oder speichern Sie einen Lauf als Sitzung, bevor Sie seinen Quelltext ändern.</translation>
    </message>
    <message>
        <source>No changes from the baseline %2 are shown. %t3</source>
        <translation>Es werden keine Änderungen gegenüber der Basis %2 gezeigt. %t3</translation>
    </message>
    <message>
        <source>Times, threads, CPUs and addresses belong to one run, as %1 does.</source>
        <translation>Zeiten, Threads, CPUs und Adressen gehören zu einem einzigen Lauf, so auch %1.</translation>
    </message>
    <message>
        <source>Balance is hidden, since there is only one thread or source.</source>
        <translation>Die Lastverteilung ist ausgeblendet, da es nur einen Thread oder eine Quelle gibt.</translation>
    </message>
    <message>
        <source>Record a program with threads, or open the files of several ranks or hosts together.</source>
        <translation>Zeichnen Sie ein Programm mit Threads auf, oder öffnen Sie die Dateien mehrerer Ranks oder Hosts zusammen.</translation>
    </message>
    <message>
        <source>Code and the views of calls are hidden. %t2</source>
        <translation>Code und die Aufrufansichten sind ausgeblendet. %t2</translation>
    </message>
    <message>
        <source>The views of calls are hidden. %t2</source>
        <translation>Die Aufrufansichten sind ausgeblendet. %t2</translation>
    </message>
    <message>
        <source>Code is hidden. %t2</source>
        <translation>Code ist ausgeblendet. %t2</translation>
    </message>
    <message>
        <source>The timeline is hidden. %t2</source>
        <translation>Die Zeitleiste ist ausgeblendet. %t2</translation>
    </message>
    <message>
        <source>The Charts tab shows when and where.</source>
        <translation>Der Tab Diagramme zeigt, wann und wo.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>time slice of %L1</source>
        <translation>Zeitabschnitt von %L1</translation>
    </message>
    <message>
        <source>%t1 and CPU</source>
        <translation>%t1 und CPU</translation>
    </message>
    <message>
        <source>%t1 and core, socket or thread</source>
        <translation>%t1 und Kern, Sockel oder Thread</translation>
    </message>
    <message>
        <source>These timings do not say when they were taken. A histogram can show them in run order.</source>
        <translation>Diese Zeitmessungen sagen nicht, wann sie gemacht wurden. Ein Histogramm kann sie in Laufreihenfolge zeigen.</translation>
    </message>
    <message>
        <source>measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>The baseline %1 has no values of %2 per %t3.</source>
        <translation>Die Basis %1 hat keine Werte von %2 je %t3.</translation>
    </message>
    <message>
        <source>The input holds sums rather than samples, so there are no intervals.</source>
        <translation>Die Eingabe enthält Summen statt Samples, daher gibt es keine Intervalle.</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Each value was measured, not sampled. Charts shows how they vary.</source>
        <translation>Jeder Wert wurde gemessen, nicht gesampelt. Die Diagramme zeigen, wie sie streuen.</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>Zählerstände</translation>
    </message>
    <message>
        <source>These are counts, not samples. Charts shows them over time.</source>
        <translation>Dies sind Zählwerte, keine Samples. Die Diagramme zeigen sie im Zeitverlauf.</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instruktion</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>Instruktion</translation>
    </message>
    <message>
        <source>Instruction class</source>
        <translation>Instruktionsklasse</translation>
    </message>
    <message>
        <source>instruction class</source>
        <translation>Instruktionsklasse</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>Label-Satz</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Time slice</source>
        <translation>Zeitabschnitt</translation>
    </message>
    <message>
        <source>time slice</source>
        <translation>Zeitabschnitt</translation>
    </message>
    <message>
        <source>a key&apos;s column refers to something that is not there</source>
        <translation>die Spalte eines Schlüssels verweist auf etwas, das es nicht gibt</translation>
    </message>
    <message>
        <source>Inclusive %1 of %3 per %t2</source>
        <translation>%1 inklusiv von %3 je %t2</translation>
    </message>
    <message>
        <source>%1 of %3 per %t2</source>
        <translation>%1 von %3 je %t2</translation>
    </message>
    <message>
        <source>All %1 per %t2</source>
        <translation>%1 insgesamt je %t2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>How many have each value</source>
        <translation>Häufigkeit der Werte</translation>
    </message>
    <message>
        <source>There are no samples to test that against noise.</source>
        <translation>Es gibt keine Samples, um das gegen Rauschen zu prüfen.</translation>
    </message>
    <message>
        <source>They differ by more than sampling noise.</source>
        <translation>Die Unterschiede sind größer als das Sampling-Rauschen.</translation>
    </message>
    <message>
        <source>The differences may be only sampling noise.</source>
        <translation>Die Unterschiede sind womöglich nur Sampling-Rauschen.</translation>
    </message>
    <message>
        <source>None has a value.</source>
        <translation>Keines hat einen Wert.</translation>
    </message>
    <message>
        <source>Each has %L1.</source>
        <translation>Alle haben je %L1.</translation>
    </message>
    <message>
        <source>%1 is %L2 above the mean.</source>
        <translation>%1 liegt %L2 über dem Mittel.</translation>
    </message>
    <message>
        <source>Left out for having no value: %1.</source>
        <translation>Mangels Wert ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1 from %L2 to %L3</source>
        <translation>%1 von %L2 bis %L3</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Select a row to chart it below.</source>
        <translation>Wählen Sie eine Zeile, um sie unten darzustellen.</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>The least that any source, process or thread has.</source>
        <translation>Der kleinste Wert einer Quelle, eines Prozesses oder Threads.</translation>
    </message>
    <message>
        <source>What each would have if the work were even.</source>
        <translation>Was jeder hätte, wenn die Arbeit gleich verteilt wäre.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>The most that any source, process or thread has.</source>
        <translation>Der größte Wert einer Quelle, eines Prozesses oder Threads.</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>Mehrlast</translation>
    </message>
    <message>
        <source>Max less mean: what the busiest would save if the work were even.</source>
        <translation>Maximum minus Mittel: was der am stärksten belastete bei gleichmäßiger Arbeit sparen würde.</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichheit</translation>
    </message>
    <message>
        <source>The excess as a part of the mean. One that is dimmed and has a ~ may be sampling noise.</source>
        <translation>Die Mehrlast als Anteil des Mittels. Ein blasser Wert mit ~ kann Sampling-Rauschen sein.</translation>
    </message>
    <message>
        <source>Max at</source>
        <translation>Max bei</translation>
    </message>
    <message>
        <source>The source, process or thread that has the most.</source>
        <translation>Die Quelle, der Prozess oder der Thread mit dem größten Wert.</translation>
    </message>
    <message>
        <source>%L1 of what the filters pass</source>
        <translation>%L1 dessen, was die Filter durchlassen</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>Samples: %1</translation>
    </message>
    <message>
        <source>%t1: %L2, or %L3 of this bar</source>
        <translation>%t1: %L2, also %L3 dieses Balkens</translation>
    </message>
    <message>
        <source>Slices of %L1.</source>
        <translation>Abschnitte von %L1.</translation>
    </message>
    <message>
        <source>The %1 largest of %2.</source>
        <translation>Die %1 größten von %2.</translation>
    </message>
    <message>
        <source>The %1 of %2 that have the most of the ratio&apos;s events.</source>
        <translation>Die %1 von %2 mit den meisten Ereignissen des Verhältnisses.</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>Some events were badly multiplexed.</source>
        <translation>Einige Ereignisse wurden stark gemultiplext.</translation>
    </message>
    <message>
        <source>Whiskers are 95% intervals; pale bars rest on few samples.</source>
        <translation>Fehlerbalken sind 95%-Intervalle; blasse Balken beruhen auf wenigen Samples.</translation>
    </message>
    <message>
        <source>Classes are not corrected for skid.</source>
        <translation>Die Klassen sind nicht um den Skid korrigiert.</translation>
    </message>
    <message>
        <source>Instruction mix of %1 over time</source>
        <translation>Instruktionsmix von %1 im Zeitverlauf</translation>
    </message>
    <message>
        <source>Instruction mix of %1 per %t2</source>
        <translation>Instruktionsmix von %1 je %t2</translation>
    </message>
    <message>
        <source>%1 per %t2</source>
        <translation>%1 je %t2</translation>
    </message>
    <message>
        <source>%1 · %2total %L3</source>
        <translation>%1 · %2Summe %L3</translation>
    </message>
    <message>
        <source>%1 · %2overall %L3</source>
        <translation>%1 · %2insgesamt %L3</translation>
    </message>
    <message>
        <source>%t1: no value</source>
        <translation>%t1: kein Wert</translation>
    </message>
    <message>
        <source>%t1: %L2</source>
        <translation>%t1: %L2</translation>
    </message>
    <message>
        <source>95% interval: %L1</source>
        <translation>95%-Intervall: %L1</translation>
    </message>
    <message>
        <source>counted for %L1 of the time</source>
        <translation>während %L1 der Zeit gezählt</translation>
    </message>
    <message>
        <source>few samples</source>
        <translation>wenige Samples</translation>
    </message>
    <message>
        <source>past the warning level of %L1</source>
        <translation>jenseits der Warnschwelle von %L1</translation>
    </message>
    <message>
        <source>Baseline: %L1 · change %t2 · %t3</source>
        <translation>Basis: %L1 · Änderung %t2 · %t3</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>Basis %1</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>warning level %L1</source>
        <translation>Warnschwelle %L1</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>%1: %2 (%L3)</source>
        <translation>%1: %2 (%L3)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%t1 per %t2</source>
        <translation>%t1 je %t2</translation>
    </message>
    <message>
        <source>Share at or above</source>
        <translation>Anteil ab diesem Wert</translation>
    </message>
    <message>
        <source>Share at or below</source>
        <translation>Anteil bis zu diesem Wert</translation>
    </message>
    <message>
        <source>Share of the series</source>
        <translation>Anteil an der Reihe</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>No values to draw</source>
        <translation>Keine Werte zum Darstellen</translation>
    </message>
    <message>
        <source>Place in the run</source>
        <translation>Position im Lauf</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>%L1 or more</source>
        <translation>%L1 oder mehr</translation>
    </message>
    <message>
        <source>%L1 or less</source>
        <translation>%L1 oder weniger</translation>
    </message>
    <message>
        <source>Values %1 to %2</source>
        <translation>Werte %1 bis %2</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>%1: %L2 to %L3, mean %L4</source>
        <translation>%1: %L2 bis %L3, Mittel %L4</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Each click selects the next of them.</source>
        <translation>Jeder Klick wählt den nächsten davon aus.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Whose values are counted</source>
        <translation>Wessen Werte gezählt werden</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Where the bin starts</source>
        <translation>Wo das Bin beginnt</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Where the next bin starts</source>
        <translation>Wo das nächste Bin beginnt</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The value in the middle of the bin</source>
        <translation>Der Wert in der Mitte des Bins</translation>
    </message>
    <message>
        <source>How many values are in the bin</source>
        <translation>Wie viele Werte im Bin liegen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The bin&apos;s part of all values of the series</source>
        <translation>Der Anteil des Bins an allen Werten der Reihe</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumulativ</translation>
    </message>
    <message>
        <source>The part in this bin and below it</source>
        <translation>Der Anteil in diesem Bin und darunter</translation>
    </message>
    <message>
        <source>Values of 0 or less, which a logarithmic axis leaves out: %1.</source>
        <translation>Werte bis 0, die eine logarithmische Achse auslässt: %1.</translation>
    </message>
    <message>
        <source>Values skipped at the start: %1.</source>
        <translation>Am Anfang übersprungene Werte: %1.</translation>
    </message>
    <message>
        <source>Gaps without a value: %1.</source>
        <translation>Lücken ohne Wert: %1.</translation>
    </message>
    <message>
        <source>Values that are thinly sampled or badly multiplexed: %1.</source>
        <translation>Werte mit wenigen Samples oder starkem Multiplexing: %1.</translation>
    </message>
    <message>
        <source>Where values crowd, a band spans them and the line is their mean.</source>
        <translation>Wo Werte dicht liegen, umfasst sie ein Band, und die Linie ist ihr Mittelwert.</translation>
    </message>
    <message>
        <source>Distribution of %t1</source>
        <translation>Verteilung von %t1</translation>
    </message>
    <message>
        <source>Cumulative distribution of %t1</source>
        <translation>Kumulative Verteilung von %t1</translation>
    </message>
    <message>
        <source>Values of %t1 in run order</source>
        <translation>Werte von %t1 in Laufreihenfolge</translation>
    </message>
    <message>
        <source>%1 series</source>
        <translation>%1 Reihen</translation>
    </message>
    <message>
        <source>Series not drawn: %1.</source>
        <translation>Nicht gezeichnete Reihen: %1.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Expected count</source>
        <translation>Erwartete Anzahl</translation>
    </message>
    <message>
        <source>Numerators against denominators</source>
        <translation>Zähler gegen Nenner</translation>
    </message>
    <message>
        <source>A dot for each interval or run, and CPU.</source>
        <translation>Ein Punkt je Intervall oder Lauf und CPU.</translation>
    </message>
    <message>
        <source>A dot for each function.</source>
        <translation>Ein Punkt je Funktion.</translation>
    </message>
    <message>
        <source>Grey line: the overall ratio. Red line: the warning level. Hollow: %t1.</source>
        <translation>Graue Linie: das Gesamtverhältnis. Rote Linie: die Warnschwelle. Hohl: %t1.</translation>
    </message>
    <message>
        <source>A dot on an axis is 0.</source>
        <translation>Ein Punkt auf einer Achse ist 0.</translation>
    </message>
    <message>
        <source>No metric has a value. The Summary says why.</source>
        <translation>Keine Metrik hat einen Wert. Die Übersicht nennt den Grund.</translation>
    </message>
    <message>
        <source>The baseline is not drawn. %t1</source>
        <translation>Die Basis wird nicht gezeichnet. %t1</translation>
    </message>
    <message>
        <source>A metric, or what was measured</source>
        <translation>Eine Metrik, oder was gemessen wurde</translation>
    </message>
    <message>
        <source>A value per</source>
        <translation>Ein Wert je</translation>
    </message>
    <message>
        <source>What each value of the series is of</source>
        <translation>Wofür jeder Wert der Reihe steht</translation>
    </message>
    <message>
        <source>lowest to highest of %1</source>
        <translation>Minimum bis Maximum von %1</translation>
    </message>
    <message>
        <source>combined</source>
        <translation>zusammen</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>One value per %t1.</source>
        <translation>Ein Wert je %t1.</translation>
    </message>
    <message>
        <source>Pale stripe: %t1.</source>
        <translation>Blasser Streifen: %t1.</translation>
    </message>
    <message>
        <source>Pale: %t1.</source>
        <translation>Blass: %t1.</translation>
    </message>
    <message>
        <source>Grey: not counted, or divided by 0.</source>
        <translation>Grau: nicht gezählt oder durch 0 geteilt.</translation>
    </message>
    <message>
        <source>Grey: no value.</source>
        <translation>Grau: kein Wert.</translation>
    </message>
    <message>
        <source>The band is the 95% interval.</source>
        <translation>Das Band ist das 95%-Intervall.</translation>
    </message>
    <message>
        <source>Where cells are too small to draw, the worst shows.</source>
        <translation>Wo Zellen zum Zeichnen zu klein sind, erscheint die schlechteste.</translation>
    </message>
    <message>
        <source>Heat map of CPUs over time</source>
        <translation>Heatmap der CPUs im Zeitverlauf</translation>
    </message>
    <message>
        <source>Counters per run</source>
        <translation>Zähler je Lauf</translation>
    </message>
    <message>
        <source>Counters over time</source>
        <translation>Zähler im Zeitverlauf</translation>
    </message>
    <message>
        <source>%1 per run</source>
        <translation>%1 je Lauf</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 im Zeitverlauf</translation>
    </message>
    <message>
        <source>counted for under %L1 of the time</source>
        <translation>während weniger als %L1 der Zeit gezählt</translation>
    </message>
    <message>
        <source>No value passes the filters.</source>
        <translation>Kein Wert passiert die Filter.</translation>
    </message>
    <message>
        <source>The baseline is drawn as far as this run goes.</source>
        <translation>Die Basis wird so weit gezeichnet, wie dieser Lauf reicht.</translation>
    </message>
    <message>
        <source>What is compared.</source>
        <translation>Was verglichen wird.</translation>
    </message>
    <message>
        <source>The program or library that holds the code.</source>
        <translation>Das Programm oder die Bibliothek mit dem Code.</translation>
    </message>
    <message>
        <source>How many calls were timed under this label.</source>
        <translation>Wie viele Aufrufe unter diesem Label gemessen wurden.</translation>
    </message>
    <message>
        <source>How many runs have this label.</source>
        <translation>Wie viele Läufe dieses Label haben.</translation>
    </message>
    <message>
        <source>The sum over all calls, per run.</source>
        <translation>Die Summe über alle Aufrufe, je Lauf.</translation>
    </message>
    <message>
        <source>The cost of the row&apos;s own instructions, without what they call. With repeats it is their mean.</source>
        <translation>Die Kosten der eigenen Instruktionen der Zeile, ohne das Aufgerufene. Bei Wiederholungen ist es deren Mittelwert.</translation>
    </message>
    <message>
        <source>The mean of the calls under this label.</source>
        <translation>Der Mittelwert der Aufrufe unter diesem Label.</translation>
    </message>
    <message>
        <source>The metric&apos;s value under this label, or its mean over repeats.</source>
        <translation>Der Wert der Metrik unter diesem Label oder ihr Mittel über die Wiederholungen.</translation>
    </message>
    <message>
        <source>The least value under this label.</source>
        <translation>Der kleinste Wert unter diesem Label.</translation>
    </message>
    <message>
        <source>The greatest value under this label.</source>
        <translation>Der größte Wert unter diesem Label.</translation>
    </message>
    <message>
        <source>The standard deviation over the mean: how much the values vary.</source>
        <translation>Die Standardabweichung geteilt durch das Mittel: wie stark die Werte streuen.</translation>
    </message>
    <message>
        <source>The last label&apos;s value less the baseline&apos;s.</source>
        <translation>Der Wert des letzten Labels abzüglich des Werts der Basis.</translation>
    </message>
    <message>
        <source>The last label&apos;s value over the baseline&apos;s.</source>
        <translation>Der Wert des letzten Labels geteilt durch den der Basis.</translation>
    </message>
    <message>
        <source>Where the true ratio lies, with 95% confidence.</source>
        <translation>Wo der wahre Faktor mit 95% Konfidenz liegt.</translation>
    </message>
    <message>
        <source>A row is slower or faster if its ratio is past the threshold and the change is more than noise. It is unsure if noise could explain the change. Within the threshold, it is only called the same if its whole interval is there too.</source>
        <translation>Eine Zeile ist langsamer oder schneller, wenn ihr Faktor jenseits der Schwelle liegt und die Änderung das Rauschen übersteigt. Sie ist unsicher, wenn Rauschen die Änderung erklären könnte. Innerhalb der Schwelle heißt sie nur dann gleich, wenn auch ihr ganzes Intervall dort liegt.</translation>
    </message>
    <message>
        <source>Threshold %L1×</source>
        <translation>Schwelle %L1×</translation>
    </message>
    <message>
        <source>worse, under %L1×</source>
        <translation>schlechter, unter %L1×</translation>
    </message>
    <message>
        <source>same, or not sure</source>
        <translation>gleich oder unsicher</translation>
    </message>
    <message>
        <source>better, under %L1×</source>
        <translation>besser, unter %L1×</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Largest changes per call · %t1</source>
        <translation>Größte Änderungen je Aufruf · %t1</translation>
    </message>
    <message>
        <source>Largest changes · %t1</source>
        <translation>Größte Änderungen · %t1</translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation>Linien sind 95%-Intervalle.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Differential flame graph of %1: %2 against %3</source>
        <translation>Differenz-Flame-Graph von %1: %2 gegenüber %3</translation>
    </message>
    <message>
        <source>A ratio has no width, so this shows %1.</source>
        <translation>Ein Verhältnis hat keine Breite, daher wird %1 gezeigt.</translation>
    </message>
    <message>
        <source>Change: %L1</source>
        <translation>Änderung: %L1</translation>
    </message>
    <message>
        <source>Ratio: %L1 (95% interval: %L2)</source>
        <translation>Verhältnis: %L1 (95%-Intervall: %L2)</translation>
    </message>
    <message>
        <source>Verdict: %t1</source>
        <translation>Urteil: %t1</translation>
    </message>
    <message>
        <source>Inverted flame graph of %1</source>
        <translation>Umgekehrter Flame-Graph von %1</translation>
    </message>
    <message>
        <source>Flame graph of %1</source>
        <translation>Flame-Graph von %1</translation>
    </message>
    <message>
        <source>user code</source>
        <translation>User-Code</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>found: %L1</source>
        <translation>gefunden: %L1</translation>
    </message>
    <message>
        <source>Widths are the larger of the costs before and after.</source>
        <translation>Die Breite zeigt die höheren Kosten von vorher und nachher.</translation>
    </message>
    <message>
        <source>%1 of %2 rows shown; no thread lost more than %L3%</source>
        <translation>%1 von %2 Zeilen gezeigt; kein Thread verlor mehr als %L3%</translation>
    </message>
    <message>
        <source>all %1: %L2</source>
        <translation>%1 insgesamt: %L2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>In the function itself: %L1</source>
        <translation>In der Funktion selbst: %L1</translation>
    </message>
    <message>
        <source>perhaps or a little worse</source>
        <translation>vielleicht oder etwas schlechter</translation>
    </message>
    <message>
        <source>perhaps or a little better</source>
        <translation>vielleicht oder etwas besser</translation>
    </message>
    <message>
        <source>%1: half its share or less</source>
        <translation>%1: halber Anteil oder weniger</translation>
    </message>
    <message>
        <source>in proportion to %1</source>
        <translation>im Verhältnis zu %1</translation>
    </message>
    <message>
        <source>twice or more</source>
        <translation>doppelt oder mehr</translation>
    </message>
    <message>
        <source>%1 up to %L2</source>
        <translation>%1 bis %L2</translation>
    </message>
    <message>
        <source>%L1, as overall</source>
        <translation>%L1, wie insgesamt</translation>
    </message>
    <message>
        <source>too few samples</source>
        <translation>zu wenige Samples</translation>
    </message>
    <message>
        <source>below zero; widths add gains and losses</source>
        <translation>unter null; Breiten addieren Gewinne und Verluste</translation>
    </message>
    <message>
        <source>%t1, coloured by %2</source>
        <translation>%t1, gefärbt nach %2</translation>
    </message>
    <message>
        <source>%t1, against %2</source>
        <translation>%t1, gegenüber %2</translation>
    </message>
    <message>
        <source>A call graph needs the program dot. Install the package graphviz.</source>
        <translation>Ein Aufrufgraph braucht das Programm dot. Installieren Sie das Paket graphviz.</translation>
    </message>
    <message>
        <source>The program dot could not be run: %t1</source>
        <translation>Das Programm dot ließ sich nicht ausführen: %t1</translation>
    </message>
    <message>
        <source>The program dot could not lay the call graph out.</source>
        <translation>Das Programm dot konnte den Aufrufgraphen nicht anordnen.</translation>
    </message>
    <message>
        <source>%L1, self %L2</source>
        <translation>%L1, exklusiv %L2</translation>
    </message>
    <message>
        <source>Through functions that are left out, such as %t1</source>
        <translation>Über ausgelassene Funktionen wie %t1</translation>
    </message>
    <message>
        <source>through functions that are left out</source>
        <translation>über ausgelassene Funktionen</translation>
    </message>
    <message>
        <source>Call graph of %1</source>
        <translation>Aufrufgraph von %1</translation>
    </message>
    <message>
        <source>%t1, around %t2</source>
        <translation>%t1, um %t2</translation>
    </message>
    <message>
        <source>colour: inclusive cost; size: self cost</source>
        <translation>Farbe: inklusive Kosten; Größe: exklusive Kosten</translation>
    </message>
    <message>
        <source>Functions shown: %1 of %2</source>
        <translation>Gezeigte Funktionen: %1 von %2</translation>
    </message>
    <message>
        <source>%1 in the line&apos;s own instructions, inlined code included</source>
        <translation>%1 in den eigenen Instruktionen der Zeile, einschließlich Inline-Code</translation>
    </message>
    <message>
        <source>+ inlined</source>
        <translation>+ inline</translation>
    </message>
    <message>
        <source>with calls</source>
        <translation>mit Aufrufen</translation>
    </message>
    <message>
        <source>%1 in the line and in all that it calls</source>
        <translation>%1 in der Zeile und in allem, was sie aufruft</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>The instruction&apos;s address in its module, in hexadecimal.</source>
        <translation>Die Adresse der Instruktion in ihrem Modul, hexadezimal.</translation>
    </message>
    <message>
        <source>The line&apos;s number in its file.</source>
        <translation>Die Nummer der Zeile in ihrer Datei.</translation>
    </message>
    <message>
        <source>Select an instruction to mark its source line.</source>
        <translation>Wählen Sie eine Instruktion, um ihre Quellzeile zu markieren.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>What the instruction does, in the words that filters use.</source>
        <translation>Was die Instruktion tut, in den Wörtern der Filter.</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Select a line to mark its instructions.</source>
        <translation>Wählen Sie eine Zeile, um ihre Instruktionen zu markieren.</translation>
    </message>
    <message>
        <source>No value: a divisor is 0, or no event matches.</source>
        <translation>Kein Wert: Ein Divisor ist 0, oder kein Ereignis passt.</translation>
    </message>
    <message>
        <source>The 95% interval has no bounds.</source>
        <translation>Das 95%-Intervall ist unbegrenzt.</translation>
    </message>
    <message>
        <source>It has no sampling interval.</source>
        <translation>Es gibt kein Konfidenzintervall.</translation>
    </message>
    <message>
        <source>Too few samples to rely on.</source>
        <translation>Zu wenige Samples, um verlässlich zu sein.</translation>
    </message>
    <message>
        <source>CPU time %L1</source>
        <translation>CPU-Zeit %L1</translation>
    </message>
    <message>
        <source>CPU time in user code %L1</source>
        <translation>CPU-Zeit im Benutzercode %L1</translation>
    </message>
    <message>
        <source>CPU time in the kernel %L1</source>
        <translation>CPU-Zeit im Kernel %L1</translation>
    </message>
    <message>
        <source>Wall time %L1</source>
        <translation>Laufzeit %L1</translation>
    </message>
    <message>
        <source>Waiting time %L1</source>
        <translation>Wartezeit %L1</translation>
    </message>
    <message>
        <source>%L1 against %2: %t3</source>
        <translation>%L1 gegenüber %2: %t3</translation>
    </message>
    <message>
        <source>How many values there are</source>
        <translation>Wie viele Werte es gibt</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Places that should have a value, and have none</source>
        <translation>Stellen, die einen Wert haben sollten, aber keinen haben</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Values that are thinly sampled or badly multiplexed</source>
        <translation>Werte mit wenigen Samples oder starkem Multiplexing</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>The metric on the sums: a total, or a ratio of totals</source>
        <translation>Die Metrik über die Summen: eine Summe oder ein Verhältnis von Summen</translation>
    </message>
    <message>
        <source>Warning level</source>
        <translation>Warnschwelle</translation>
    </message>
    <message>
        <source>Values past this one are worth a look</source>
        <translation>Werte jenseits davon verdienen einen Blick</translation>
    </message>
    <message>
        <source>The least value</source>
        <translation>Der kleinste Wert</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>Der größte Wert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spannweite</translation>
    </message>
    <message>
        <source>The greatest value less the least</source>
        <translation>Der größte Wert minus der kleinste</translation>
    </message>
    <message>
        <source>The sum of the values over their number</source>
        <translation>Die Summe der Werte geteilt durch ihre Anzahl</translation>
    </message>
    <message>
        <source>The middle value</source>
        <translation>Der Wert in der Mitte</translation>
    </message>
    <message>
        <source>Std</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>The population&apos;s standard deviation</source>
        <translation>Die Standardabweichung der Grundgesamtheit</translation>
    </message>
    <message>
        <source>Geomean</source>
        <translation>Geom. Mittel</translation>
    </message>
    <message>
        <source>The geometric mean of the positive values</source>
        <translation>Das geometrische Mittel der positiven Werte</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>The first value of the run</source>
        <translation>Der erste Wert des Laufs</translation>
    </message>
    <message>
        <source>Max of the rest</source>
        <translation>Max der übrigen</translation>
    </message>
    <message>
        <source>The greatest value without the first</source>
        <translation>Der größte Wert ohne den ersten</translation>
    </message>
    <message>
        <source>p%L1</source>
        <translation>p%L1</translation>
    </message>
    <message>
        <source>Percentile %L1</source>
        <translation>Perzentil %L1</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Bins</translation>
    </message>
    <message>
        <source>How many bins the histogram has</source>
        <translation>Wie viele Bins das Histogramm hat</translation>
    </message>
    <message>
        <source>Bin width</source>
        <translation>Bin-Breite</translation>
    </message>
    <message>
        <source>How far each bin reaches</source>
        <translation>Wie breit jedes Bin ist</translation>
    </message>
    <message>
        <source>The centre of the first fullest bin</source>
        <translation>Die Mitte des ersten vollsten Bins</translation>
    </message>
    <message>
        <source>Mode count</source>
        <translation>Anzahl im Modus</translation>
    </message>
    <message>
        <source>The values in that bin</source>
        <translation>Die Werte in diesem Bin</translation>
    </message>
    <message>
        <source>What each bin would hold if all held the same</source>
        <translation>Was jedes Bin enthielte, wenn alle gleich voll wären</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation>Fokus auf %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>%1 verwerfen</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>collapse %1</source>
        <translation>%1 einklappen</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Kein Filter</translation>
    </message>
    <message>
        <source>corrected for skid</source>
        <translation>Skid korrigiert</translation>
    </message>
    <message>
        <source>not corrected for skid</source>
        <translation>ohne Skid-Korrektur</translation>
    </message>
    <message>
        <source>inlined functions count as their callers</source>
        <translation>Inline-Funktionen zählen zu ihren Aufrufern</translation>
    </message>
    <message>
        <source>Warning: %t1</source>
        <translation>Warnung: %t1</translation>
    </message>
    <message>
        <source>Further warnings: %1</source>
        <translation>Weitere Warnungen: %1</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>The functions that call the selected one.</source>
        <translation>Die Funktionen, die die gewählte aufrufen.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>The functions that the selected one calls.</source>
        <translation>Die Funktionen, die von der gewählten aufgerufen werden.</translation>
    </message>
    <message>
        <source>Under each function are those that it calls.</source>
        <translation>Unter jeder Funktion stehen die, die sie aufruft.</translation>
    </message>
    <message>
        <source>Under each function are those that called it.</source>
        <translation>Unter jeder Funktion stehen die, von denen sie aufgerufen wurde.</translation>
    </message>
    <message>
        <source>The merged file that the row comes from.</source>
        <translation>Die zusammengeführte Datei, aus der die Zeile stammt.</translation>
    </message>
    <message>
        <source>The number that the system gave the thread or process.</source>
        <translation>Die Nummer, die das System dem Thread oder Prozess gab.</translation>
    </message>
    <message>
        <source>Self: samples whose PC is in the row itself.</source>
        <translation>Exklusiv: Samples, deren PC in der Zeile selbst liegt.</translation>
    </message>
    <message>
        <source>Inclusive: samples with the row anywhere on their stack.</source>
        <translation>Inklusiv: Samples, bei denen die Zeile irgendwo auf dem Stack steht.</translation>
    </message>
    <message>
        <source>Inlined into %1, and perhaps into others.</source>
        <translation>Inline in %1 und vielleicht in weiteren Funktionen.</translation>
    </message>
    <message>
        <source>inclusive, against %1</source>
        <translation>inklusiv, gegenüber %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegenüber %1</translation>
    </message>
    <message>
        <source>The value of %1 less the baseline&apos;s. Orange is worse, and blue better.</source>
        <translation>Der Wert von %1 abzüglich dessen der Basis. Orange ist schlechter, Blau besser.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>A row is slower or faster if its ratio is past the threshold and the change is more than noise. It is unsure if noise could explain the change.</source>
        <translation>Eine Zeile ist langsamer oder schneller, wenn ihr Verhältnis jenseits der Schwelle liegt und die Änderung mehr als Rauschen ist. Sie ist unsicher, wenn Rauschen die Änderung erklären könnte.</translation>
    </message>
    <message>
        <source>full height: %L1 per %L2</source>
        <translation>volle Höhe: %L1 je %L2</translation>
    </message>
    <message>
        <source>lost samples</source>
        <translation>verlorene Samples</translation>
    </message>
    <message>
        <source>Timeline of %1</source>
        <translation>Zeitleiste von %1</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at a copy, unpack the output of perf archive into ~/.debug, or allow downloads from debuginfod with --debuginfod.</source>
        <translation>Richten Sie --sysroot oder --debug-path auf eine Kopie, entpacken Sie die Ausgabe von perf archive nach ~/.debug, oder erlauben Sie Downloads von debuginfod mit --debuginfod.</translation>
    </message>
    <message>
        <source>Install the debug package, point --debug-path at the debug files, or allow downloads from debuginfod with --debuginfod.</source>
        <translation>Installieren Sie das Debug-Paket, richten Sie --debug-path auf die Debug-Dateien, oder erlauben Sie Downloads von debuginfod mit --debuginfod.</translation>
    </message>
    <message>
        <source>Compile with -g, install the debug package, point --debug-path at the debug files, or allow downloads from debuginfod with --debuginfod.</source>
        <translation>Übersetzen Sie mit -g, installieren Sie das Debug-Paket, richten Sie --debug-path auf die Debug-Dateien, oder erlauben Sie Downloads von debuginfod mit --debuginfod.</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>Keine Samples</translation>
    </message>
    <message>
        <source>Click to filter to these.</source>
        <translation>Klicken, um danach zu filtern.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln Schleife</numerusform>
            <numerusform>%Ln Schleifen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln kind(s) of wait</source>
        <translation>
            <numerusform>%Ln Warteart</numerusform>
            <numerusform>%Ln Wartearten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waker(s)</source>
        <translation>
            <numerusform>%Ln Wecker</numerusform>
            <numerusform>%Ln Wecker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln branch(es)</source>
        <translation>
            <numerusform>%Ln Sprung</numerusform>
            <numerusform>%Ln Sprünge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln memory level(s)</source>
        <translation>
            <numerusform>%Ln Speicherebene</numerusform>
            <numerusform>%Ln Speicherebenen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variable(s)</source>
        <translation>
            <numerusform>%Ln Variable</numerusform>
            <numerusform>%Ln Variablen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cache line(s)</source>
        <translation>
            <numerusform>%Ln Cache-Zeile</numerusform>
            <numerusform>%Ln Cache-Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats would settle it: pclens ab %2</source>
        <translation>Wiederholungen würden das klären: pclens ab %2</translation>
    </message>
    <message>
        <source>cost came from %1</source>
        <translation>Kosten kamen von %1</translation>
    </message>
    <message>
        <source>cost went to %1</source>
        <translation>Kosten gingen an %1</translation>
    </message>
    <message>
        <source>Costs are for equal amounts of work.</source>
        <translation>Die Kosten gelten für gleich viel Arbeit.</translation>
    </message>
    <message>
        <source>%2 is a benchmark that runs for a fixed time, so a faster build does more work in it and costs as much.</source>
        <translation>%2 ist ein Benchmark mit fester Laufzeit; ein schnellerer Build leistet darin mehr Arbeit und kostet gleich viel.</translation>
    </message>
    <message>
        <source>Give each run&apos;s iterations or benchmark JSON with --work.</source>
        <translation>Geben Sie die Iterationen oder das Benchmark-JSON jedes Laufs mit --work an.</translation>
    </message>
    <message>
        <source>Some runs have an amount of work, but one of %2 has none.</source>
        <translation>Einige Läufe haben eine Arbeitsmenge, aber einer von %2 hat keine.</translation>
    </message>
    <message>
        <source>Record one benchmark at a time, with --benchmark_filter.</source>
        <translation>Zeichnen Sie mit --benchmark_filter jeweils einen Benchmark auf.</translation>
    </message>
    <message>
        <source>[wall time]</source>
        <translation>[Laufzeit]</translation>
    </message>
    <message>
        <source>[CPU time]</source>
        <translation>[CPU-Zeit]</translation>
    </message>
    <message>
        <source>[peak memory]</source>
        <translation>[Spitzenspeicher]</translation>
    </message>
    <message>
        <source>%1: holds no times of Google Benchmark. Give the work as a number.</source>
        <translation>%1: enthält keine Zeiten von Google Benchmark. Geben Sie die Arbeit als Zahl an.</translation>
    </message>
    <message>
        <source>%1 does not say how long it ran. Give the work as a number.</source>
        <translation>%1 gibt nicht an, wie lange es lief. Geben Sie die Arbeit als Zahl an.</translation>
    </message>
    <message>
        <source>%1 of the samples here are on atomic instructions, each of which needs its cache line to itself.</source>
        <translation>%1 der Samples hier liegen auf atomaren Instruktionen, von denen jede ihre Cache-Zeile für sich braucht.</translation>
    </message>
    <message>
        <source>A recording from perf c2c would show whether threads contend for the line.</source>
        <translation>Eine Aufzeichnung mit perf c2c würde zeigen, ob Threads um die Zeile konkurrieren.</translation>
    </message>
    <message>
        <source>%1 of the samples here are on accesses whose addresses come from data, in no order that a prefetcher follows.</source>
        <translation>%1 der Samples hier liegen auf Zugriffen, deren Adressen aus Daten stammen, in keiner Reihenfolge, der ein Prefetcher folgt.</translation>
    </message>
    <message>
        <source>Make the data smaller, sort the accesses, or prefetch some steps ahead.</source>
        <translation>Verkleinern Sie die Daten, sortieren Sie die Zugriffe oder laden Sie einige Schritte im Voraus.</translation>
    </message>
    <message>
        <source>A recording of cache-misses would settle it.</source>
        <translation>Eine Aufzeichnung von cache-misses würde es klären.</translation>
    </message>
    <message>
        <source>Let the compiler see the target: make it a template argument, or handle the items of each type in a loop of their own.</source>
        <translation>Lassen Sie den Compiler das Ziel sehen: Machen Sie es zum Template-Argument, oder behandeln Sie jeden Typ in einer eigenen Schleife.</translation>
    </message>
    <message>
        <source>Let the compiler inline it: define it in a header, or link with -flto.</source>
        <translation>Lassen Sie den Compiler sie inlinen: Definieren Sie sie in einem Header, oder linken Sie mit -flto.</translation>
    </message>
    <message>
        <source>A recording with branch stacks would count the calls.</source>
        <translation>Eine Aufzeichnung mit Branch-Stacks würde die Aufrufe zählen.</translation>
    </message>
    <message>
        <source>The value is stored and loaded on each step. Keep it in a local variable, and store it after the loop.</source>
        <translation>Der Wert wird in jedem Schritt gespeichert und geladen. Halten Sie ihn in einer lokalen Variable und speichern Sie ihn nach der Schleife.</translation>
    </message>
    <message>
        <source>Use several partial sums, or an OpenMP simd reduction. Either changes the rounding of the result.</source>
        <translation>Verwenden Sie mehrere Teilsummen oder eine OpenMP-simd-Reduktion. Beides ändert die Rundung des Ergebnisses.</translation>
    </message>
    <message>
        <source>Work on several independent items in one loop, so that their chains overlap.</source>
        <translation>Bearbeiten Sie mehrere unabhängige Elemente in einer Schleife, damit sich ihre Ketten überlappen.</translation>
    </message>
    <message>
        <source>A recording of cycles and instructions would settle it: the loop&apos;s IPC would be low.</source>
        <translation>Eine Aufzeichnung von cycles und instructions würde es klären: Der IPC der Schleife wäre niedrig.</translation>
    </message>
    <message>
        <source>Divides by the same value on each step; %1 of the loop&apos;s samples are on the division.</source>
        <translation>Dividiert in jedem Schritt durch denselben Wert; %1 der Samples der Schleife liegen auf der Division.</translation>
    </message>
    <message>
        <source>Multiply by the reciprocal, worked out before the loop. That changes the last bits of the results.</source>
        <translation>Multiplizieren Sie mit dem Kehrwert, vor der Schleife berechnet. Das ändert die letzten Bits der Ergebnisse.</translation>
    </message>
    <message>
        <source>Make the divisor a constant or a power of two, or multiply by its inverse as libdivide does.</source>
        <translation>Machen Sie den Divisor zur Konstante oder Zweierpotenz, oder multiplizieren Sie wie libdivide mit seinem Inversen.</translation>
    </message>
    <message>
        <source>%1 of the samples here are on divisions and square roots.</source>
        <translation>%1 der Samples hier liegen auf Divisionen und Quadratwurzeln.</translation>
    </message>
    <message>
        <source>%1 of the samples here are on integer divisions.</source>
        <translation>%1 der Samples hier liegen auf ganzzahligen Divisionen.</translation>
    </message>
    <message>
        <source>A recording of the divider&apos;s busy cycles would settle it.</source>
        <translation>Eine Aufzeichnung der aktiven Zyklen des Dividierers würde es klären.</translation>
    </message>
    <message>
        <source>The input has no samples of time on the CPU, so its code is not judged.</source>
        <translation>Die Eingabe hat keine Samples der Zeit auf der CPU, daher wird ihr Code nicht beurteilt.</translation>
    </message>
    <message>
        <source>Record with pclens record.</source>
        <translation>Zeichnen Sie mit pclens record auf.</translation>
    </message>
    <message>
        <source>There are too few samples on the CPU to judge the code: %2.</source>
        <translation>Es gibt zu wenige Samples auf der CPU, um den Code zu beurteilen: %2.</translation>
    </message>
    <message>
        <source>Record a run of a second or more, or at a higher rate.</source>
        <translation>Zeichnen Sie einen Lauf von mindestens einer Sekunde auf, oder mit höherer Rate.</translation>
    </message>
    <message>
        <source>The instructions of %2 of the samples are not known, so their loops are not judged.</source>
        <translation>Die Instruktionen von %2 der Samples sind unbekannt, daher werden ihre Schleifen nicht beurteilt.</translation>
    </message>
    <message>
        <source>That needs perf.data and the program&apos;s binary with its symbols, for x86 or AArch64.</source>
        <translation>Dafür braucht es perf.data und die Binärdatei des Programms mit ihren Symbolen, für x86 oder AArch64.</translation>
    </message>
    <message>
        <source>The input has no instructions, so only the time in libraries and the runtime is judged.</source>
        <translation>Die Eingabe hat keine Instruktionen, daher wird nur die Zeit in Bibliotheken und der Laufzeitumgebung beurteilt.</translation>
    </message>
    <message>
        <source>%2 of the samples are in %3, which is not your code, so its loops are not judged.</source>
        <translation>%2 der Samples liegen in %3, das nicht Ihr Code ist, daher werden seine Schleifen nicht beurteilt.</translation>
    </message>
    <message>
        <source>To have them judged, name it with --own.</source>
        <translation>Damit sie beurteilt werden, nennen Sie es mit --own.</translation>
    </message>
    <message>
        <source>The samples have no call stacks, so the cost of libraries has no place in your code.</source>
        <translation>Die Samples haben keine Aufrufstacks, daher haben die Kosten von Bibliotheken keinen Ort in Ihrem Code.</translation>
    </message>
    <message>
        <source>Threads use different bytes of one cache line, and keep taking it from each other. It holds %1.</source>
        <translation>Threads nutzen verschiedene Bytes einer Cache-Zeile und nehmen sie einander ständig weg. Sie enthält %1.</translation>
    </message>
    <message>
        <source>Give each thread&apos;s data a cache line of its own, with alignas(64), or work in a local variable.</source>
        <translation>Geben Sie den Daten jedes Threads mit alignas(64) eine eigene Cache-Zeile, oder arbeiten Sie in einer lokalen Variablen.</translation>
    </message>
    <message>
        <source>A recording from perf c2c, with stores, would settle it.</source>
        <translation>Eine Aufzeichnung mit perf c2c, samt Schreibzugriffen, würde es klären.</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>möglich</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>wahrscheinlich</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>A recording with kernel.perf_event_paranoid=1 would show the kernel&apos;s part.</source>
        <translation>Eine Aufzeichnung mit kernel.perf_event_paranoid=1 würde den Anteil des Kernels zeigen.</translation>
    </message>
    <message>
        <source>%1 of the time on the CPU is in the kernel, with %L2 page faults, most of them here.</source>
        <translation>%1 der Zeit auf der CPU liegen im Kernel, mit %L2 Seitenfehlern, die meisten davon hier.</translation>
    </message>
    <message>
        <source>Keep and reuse large blocks in place of freeing them, or ask for huge pages.</source>
        <translation>Behalten Sie große Blöcke und verwenden Sie sie wieder, statt sie freizugeben, oder fordern Sie Huge Pages an.</translation>
    </message>
    <message>
        <source>%1 of the time on the CPU is in the kernel, and most system calls that were sampled come from here.</source>
        <translation>%1 der Zeit auf der CPU liegen im Kernel, und die meisten gesampelten Systemaufrufe kommen von hier.</translation>
    </message>
    <message>
        <source>Make fewer and larger calls: buffer what is read and written, and do not flush each line.</source>
        <translation>Machen Sie weniger und größere Aufrufe: Puffern Sie beim Lesen und Schreiben, und leeren Sie den Puffer nicht nach jeder Zeile.</translation>
    </message>
    <message>
        <source>%1 threads share this work unevenly, from %L2 to %L3 each. With equal shares the run could be %4 shorter.</source>
        <translation>%1 Threads teilen sich diese Arbeit ungleich, mit je %L2 bis %L3. Bei gleichen Anteilen könnte der Lauf %4 kürzer sein.</translation>
    </message>
    <message>
        <source>Hand the work out in smaller pieces as threads become free, as schedule(dynamic) does in OpenMP.</source>
        <translation>Verteilen Sie die Arbeit in kleineren Stücken, sobald Threads frei werden, wie schedule(dynamic) in OpenMP.</translation>
    </message>
    <message>
        <source>%L1 of the latency here is for lines from other cores.</source>
        <translation>%L1 der Latenz entfallen hier auf Zeilen von anderen Kernen.</translation>
    </message>
    <message>
        <source>%L1 of the slots here wait for memory.</source>
        <translation>%L1 der Slots warten hier auf den Speicher.</translation>
    </message>
    <message>
        <source>%L1 of the taken branches here were predicted wrongly.</source>
        <translation>%L1 der genommenen Sprünge wurden hier falsch vorhergesagt.</translation>
    </message>
    <message>
        <source>A recording with a probe on the function would count the calls.</source>
        <translation>Eine Aufzeichnung mit einer Probe auf der Funktion würde die Aufrufe zählen.</translation>
    </message>
    <message>
        <source>%1 of the time goes to allocating and freeing memory (%2).</source>
        <translation>%1 der Zeit gehen an das Anfordern und Freigeben von Speicher (%2).</translation>
    </message>
    <message>
        <source>Reuse the objects across steps, reserve their size at the start, or take them from an arena.</source>
        <translation>Verwenden Sie die Objekte über die Schritte hinweg wieder, reservieren Sie ihre Größe vorab oder nehmen Sie sie aus einer Arena.</translation>
    </message>
    <message>
        <source>%1 of the time goes to collecting garbage.</source>
        <translation>%1 der Zeit gehen an die Garbage Collection.</translation>
    </message>
    <message>
        <source>Make fewer short-lived objects, or give the heap more room.</source>
        <translation>Erzeugen Sie weniger kurzlebige Objekte, oder geben Sie dem Heap mehr Platz.</translation>
    </message>
    <message>
        <source>A profile of allocations would show where the objects come from.</source>
        <translation>Ein Profil der Allokationen würde zeigen, woher die Objekte kommen.</translation>
    </message>
    <message>
        <source>%1 of the time goes to copying or filling memory (%2).</source>
        <translation>%1 der Zeit gehen an das Kopieren oder Füllen von Speicher (%2).</translation>
    </message>
    <message>
        <source>Pass references or move in place of copies, and do not insert or erase at the front of an array.</source>
        <translation>Übergeben Sie Referenzen oder verschieben Sie, statt zu kopieren, und fügen Sie am Anfang eines Arrays nichts ein und löschen Sie dort nichts.</translation>
    </message>
    <message>
        <source>%1 of the time is in the math library (%2).</source>
        <translation>%1 der Zeit liegen in der Mathematikbibliothek (%2).</translation>
    </message>
    <message>
        <source>Work out repeated values once, multiply for small powers, or call a vector form. The last two change the rounding.</source>
        <translation>Berechnen Sie wiederkehrende Werte einmal, multiplizieren Sie bei kleinen Potenzen oder rufen Sie eine Vektorform auf. Die letzten beiden ändern die Rundung.</translation>
    </message>
    <message>
        <source>%1 of the time goes to taking and releasing locks (%2).</source>
        <translation>%1 der Zeit gehen an das Nehmen und Freigeben von Sperren (%2).</translation>
    </message>
    <message>
        <source>Lock once for many items, or give each thread its own data and merge at the end.</source>
        <translation>Sperren Sie einmal für viele Elemente, oder geben Sie jedem Thread eigene Daten und führen Sie sie am Ende zusammen.</translation>
    </message>
    <message>
        <source>A recording of the time off the CPU would show who waits for whom.</source>
        <translation>Eine Aufzeichnung der Zeit abseits der CPU würde zeigen, wer auf wen wartet.</translation>
    </message>
    <message>
        <source>%1 of the time is in atomic operations (%2).</source>
        <translation>%1 der Zeit liegen in atomaren Operationen (%2).</translation>
    </message>
    <message>
        <source>%1 of the time goes to stepping from node to node of a tree (%2).</source>
        <translation>%1 der Zeit gehen an das Weitergehen von Knoten zu Knoten eines Baums (%2).</translation>
    </message>
    <message>
        <source>%1 of the time is in %2, which calls a function for each comparison.</source>
        <translation>%1 der Zeit liegen in %2, das für jeden Vergleich eine Funktion aufruft.</translation>
    </message>
    <message>
        <source>Use one that the comparison can be inlined into, such as std::sort.</source>
        <translation>Nehmen Sie eine Funktion, in die der Vergleich geinlinet werden kann, etwa std::sort.</translation>
    </message>
    <message>
        <source>%1 of the time is in %2 itself, not in the kernel.</source>
        <translation>%1 der Zeit liegen in %2 selbst, nicht im Kernel.</translation>
    </message>
    <message>
        <source>Gather the bytes, and read or write many in one call.</source>
        <translation>Sammeln Sie die Bytes, und lesen oder schreiben Sie viele in einem Aufruf.</translation>
    </message>
    <message>
        <source>%1 of the time is in system calls (%2).</source>
        <translation>%1 der Zeit liegen in Systemaufrufen (%2).</translation>
    </message>
    <message>
        <source>A recording of raw_syscalls:sys_exit would count the calls and their bytes.</source>
        <translation>Eine Aufzeichnung von raw_syscalls:sys_exit würde die Aufrufe und ihre Bytes zählen.</translation>
    </message>
    <message>
        <source>%1 of the time goes to page faults, as memory is touched for the first time.</source>
        <translation>%1 der Zeit gehen an Seitenfehler, weil Speicher zum ersten Mal berührt wird.</translation>
    </message>
    <message>
        <source>A recording of page-faults would count them.</source>
        <translation>Eine Aufzeichnung von page-faults würde sie zählen.</translation>
    </message>
    <message>
        <source>The kernel&apos;s work costs more than the calls do. Ask for less of it: move fewer bytes, or keep what was opened or mapped.</source>
        <translation>Die Arbeit des Kernels kostet mehr als die Aufrufe selbst. Verlangen Sie weniger davon: Bewegen Sie weniger Bytes, oder behalten Sie, was geöffnet oder eingeblendet wurde.</translation>
    </message>
    <message>
        <source>%t1 That comes from many places, and most from this one.</source>
        <translation>%t1 Das kommt von vielen Stellen, am meisten von dieser.</translation>
    </message>
    <message>
        <source>%t1 Mostly %2 holds it.</source>
        <translation>%t1 Meist hält %2 sie.</translation>
    </message>
    <message>
        <source>Do less while the lock is held, or give each thread or each part of the data a lock of its own.</source>
        <translation>Tun Sie weniger, während die Sperre gehalten wird, oder geben Sie jedem Thread oder jedem Teil der Daten eine eigene.</translation>
    </message>
    <message>
        <source>%t1 Recording the time off the CPU as root names the holder.</source>
        <translation>%t1 Eine Aufzeichnung der Zeit außerhalb der CPU als root nennt den Halter.</translation>
    </message>
    <message>
        <source>%1 of the loop&apos;s %2 instructions use 128-bit vectors, and this processor has 256 bits or more.</source>
        <translation>%1 der %2 Instruktionen der Schleife nutzen 128-Bit-Vektoren, und dieser Prozessor hat 256 Bit oder mehr.</translation>
    </message>
    <message>
        <source>Build with -march=native or -march=x86-64-v3. Older processors cannot run that, and fused multiply-adds change the rounding.</source>
        <translation>Bauen Sie mit -march=native oder -march=x86-64-v3. Ältere Prozessoren können das nicht ausführen, und Fused Multiply-Adds ändern die Rundung.</translation>
    </message>
    <message>
        <source>A recording of cycles and instructions would settle it: with a low IPC the loop waits for memory instead.</source>
        <translation>Eine Aufzeichnung von cycles und instructions würde es klären: Bei niedrigem IPC wartet die Schleife stattdessen auf den Speicher.</translation>
    </message>
    <message>
        <source>For %1 of the run about %L2 threads want a CPU, and at most %3 can have one. They spend %4 of their busy time waiting for it.</source>
        <translation>In %1 des Laufs wollen etwa %L2 Threads eine CPU, und höchstens %3 bekommen eine. Sie warten %4 ihrer aktiven Zeit darauf.</translation>
    </message>
    <message>
        <source>Start no more busy threads than there are CPUs for them. Look for nested pools, and for limits from taskset or a container.</source>
        <translation>Starten Sie nicht mehr rechnende Threads, als es CPUs für sie gibt. Achten Sie auf verschachtelte Pools und auf Grenzen durch taskset oder einen Container.</translation>
    </message>
    <message>
        <source>Each step loads the address of the next, so loads cannot overlap; %1 of the loop&apos;s samples are on them.</source>
        <translation>Jeder Schritt lädt die Adresse des nächsten, sodass sich die Ladezugriffe nicht überlappen; %1 der Samples der Schleife liegen auf ihnen.</translation>
    </message>
    <message>
        <source>Works through arrays one %1-byte item at a time, with a stride that the compiler does not know.</source>
        <translation>Geht Arrays in Elementen zu je %1 Byte durch, mit einer Schrittweite, die der Compiler nicht kennt.</translation>
    </message>
    <message>
        <source>The loop has a vector form, but the samples are in its scalar one, which takes one %1-byte item at a time.</source>
        <translation>Die Schleife hat eine Vektorform, aber die Samples liegen in ihrer skalaren, die je ein Element von %1 Byte nimmt.</translation>
    </message>
    <message>
        <source>Works through arrays in order, one %1-byte item at a time, and uses no vector instruction.</source>
        <translation>Geht Arrays der Reihe nach in Elementen zu je %1 Byte durch und nutzt keine Vektorinstruktion.</translation>
    </message>
    <message>
        <source>Build with -O3, and say that the arrays do not overlap (restrict, or an OpenMP simd loop).</source>
        <translation>Bauen Sie mit -O3, und geben Sie an, dass sich die Arrays nicht überlappen (restrict oder eine OpenMP-simd-Schleife).</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, one thread works alone. With any number of CPUs the run is at most %L3 times as fast.</source>
        <translation>In %1 des Laufs, %L2, arbeitet ein Thread allein. Mit beliebig vielen CPUs wird der Lauf höchstens %L3-mal so schnell.</translation>
    </message>
    <message>
        <source>Share this work among the threads, overlap it with theirs, or make it quicker.</source>
        <translation>Verteilen Sie diese Arbeit auf die Threads, überlappen Sie sie mit deren Arbeit, oder beschleunigen Sie sie.</translation>
    </message>
    <message>
        <source>Uses one %2-byte item and then moves %3 bytes on; %1 of the loop&apos;s samples are on that access.</source>
        <translation>Nutzt ein Element von %2 Byte und springt dann %3 Bytes weiter; %1 der Samples der Schleife liegen auf diesem Zugriff.</translation>
    </message>
    <message>
        <source>Walks down a column, one %2-byte item from each row; %1 of the loop&apos;s samples are on that access.</source>
        <translation>Läuft eine Spalte hinab, ein Element von %2 Byte aus jeder Zeile; %1 der Samples der Schleife liegen auf diesem Zugriff.</translation>
    </message>
    <message>
        <source>Uses one %2-byte item and then moves on by a variable stride; %1 of the loop&apos;s samples are on that access.</source>
        <translation>Nutzt ein Element von %2 Byte und springt dann um eine variable Schrittweite weiter; %1 der Samples der Schleife liegen auf diesem Zugriff.</translation>
    </message>
    <message>
        <source>Swap this loop with the one around it, or work in tiles, so that memory is used in order.</source>
        <translation>Tauschen Sie diese Schleife mit der umgebenden, oder arbeiten Sie in Kacheln, damit der Speicher der Reihe nach genutzt wird.</translation>
    </message>
    <message>
        <source>Lay the data out in the order of its use: an array for each field, or a transposed matrix.</source>
        <translation>Legen Sie die Daten in der Reihenfolge ihrer Nutzung ab: ein Array je Feld oder eine transponierte Matrix.</translation>
    </message>
    <message>
        <source>%1 of the pipeline&apos;s slots wait for data or for execution units.</source>
        <translation>%1 der Pipeline-Slots warten auf Daten oder auf Ausführungseinheiten.</translation>
    </message>
    <message>
        <source>%1 of the pipeline&apos;s slots wait for instructions to be fetched and decoded.</source>
        <translation>%1 der Pipeline-Slots warten darauf, dass Instruktionen geholt und dekodiert werden.</translation>
    </message>
    <message>
        <source>%1 of the pipeline&apos;s slots are wasted on work that is thrown away.</source>
        <translation>%1 der Pipeline-Slots gehen für Arbeit verloren, die verworfen wird.</translation>
    </message>
    <message>
        <source>Make the data smaller or use it in order. perf mem record shows which data is slow.</source>
        <translation>Verkleinern Sie die Daten oder nutzen Sie sie der Reihe nach. perf mem record zeigt, welche Daten langsam sind.</translation>
    </message>
    <message>
        <source>Shorten chains of dependent operations, avoid divisions, and vectorise.</source>
        <translation>Verkürzen Sie Ketten abhängiger Operationen, vermeiden Sie Divisionen und vektorisieren Sie.</translation>
    </message>
    <message>
        <source>Look for cache misses first, and then for divisions and chains of dependent operations.</source>
        <translation>Suchen Sie zuerst nach Cache-Misses, dann nach Divisionen und Ketten abhängiger Operationen.</translation>
    </message>
    <message>
        <source>Look for threads that write the same cache line. perf c2c record shows them.</source>
        <translation>Suchen Sie nach Threads, die in dieselbe Cache-Zeile schreiben. perf c2c record zeigt sie.</translation>
    </message>
    <message>
        <source>Replace branches on data by arithmetic, or sort the data. perf record -b shows which miss.</source>
        <translation>Ersetzen Sie datenabhängige Sprünge durch Arithmetik, oder sortieren Sie die Daten. perf record -b zeigt, welche falsch vorhergesagt werden.</translation>
    </message>
    <message>
        <source>Make the hot code smaller and keep it together, as profile-guided optimisation does.</source>
        <translation>Verkleinern Sie den heißen Code und halten Sie ihn beisammen, wie es profilgesteuerte Optimierung tut.</translation>
    </message>
    <message>
        <source>%t1 Most of that is %2, with %3.</source>
        <translation>%t1 Das meiste davon ist %2, mit %3.</translation>
    </message>
    <message>
        <source>%1 of the time is in code that keeps every variable on the stack, as a build without optimisation does.</source>
        <translation>%1 der Zeit liegen in Code, der jede Variable auf dem Stack hält, wie es ein Build ohne Optimierung tut.</translation>
    </message>
    <message>
        <source>Build with -O2 -g, as RelWithDebInfo in CMake, or with Cargo&apos;s release profile.</source>
        <translation>Bauen Sie mit -O2 -g, als RelWithDebInfo in CMake oder mit dem Release-Profil von Cargo.</translation>
    </message>
    <message>
        <source>Record that build: its costs will lie elsewhere.</source>
        <translation>Zeichnen Sie diesen Build auf: Seine Kosten werden anderswo liegen.</translation>
    </message>
    <message>
        <source>A recording of branch-misses would settle it.</source>
        <translation>Eine Aufzeichnung von branch-misses würde es klären.</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works until this wait ends.</source>
        <translation>In %1 des Laufs, %L2, arbeitet kein Thread, bis dieses Warten endet.</translation>
    </message>
    <message>
        <source>Do other work meanwhile, or shorten what it waits for.</source>
        <translation>Erledigen Sie währenddessen andere Arbeit, oder verkürzen Sie das, worauf gewartet wird.</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works until this sleep ends.</source>
        <translation>In %1 des Laufs, %L2, arbeitet kein Thread, bis dieser Schlaf endet.</translation>
    </message>
    <message>
        <source>If it polls, wait for the event itself: a condition variable, a join or poll().</source>
        <translation>Falls hier gepollt wird, warten Sie auf das Ereignis selbst: mit einer Bedingungsvariable, einem Join oder poll().</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works until this I/O ends.</source>
        <translation>In %1 des Laufs, %L2, arbeitet kein Thread, bis diese E/A endet.</translation>
    </message>
    <message>
        <source>For %1 of the time on the CPU, threads only spin while they wait for each other.</source>
        <translation>In %1 der CPU-Zeit warten Threads nur aktiv aufeinander.</translation>
    </message>
    <message>
        <source>Give them more work between barriers, or use fewer threads.</source>
        <translation>Geben Sie ihnen mehr Arbeit zwischen den Barrieren, oder verwenden Sie weniger Threads.</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works. No stack in your code shows what they wait for.</source>
        <translation>In %1 des Laufs, %L2, arbeitet kein Thread. Kein Stack in Ihrem Code zeigt, worauf sie warten.</translation>
    </message>
    <message>
        <source>memory access</source>
        <translation>Speicherzugriff</translation>
    </message>
    <message>
        <source>The file lacks the tool&apos;s first line. Its stacks end in the scheduler, so they are taken for offcputime&apos;s, in microseconds.</source>
        <translation>Der Datei fehlt die erste Zeile des Werkzeugs. Ihre Stacks enden im Scheduler und gelten daher als die von offcputime, in Mikrosekunden.</translation>
    </message>
    <message>
        <source>the file has more than %1 maps</source>
        <translation>die Datei hat mehr als %1 Maps</translation>
    </message>
    <message>
        <source>The last stack has no count, so the file was cut short. The largest counts are printed last.</source>
        <translation>Der letzte Stack hat keinen Zählwert, die Datei ist also abgeschnitten. Die größten Zählwerte stehen am Ende.</translation>
    </message>
    <message>
        <source>%1: holds no stack with a count or a sum</source>
        <translation>%1: enthält keinen Stack mit Zählwert oder Summe</translation>
    </message>
    <message>
        <source>The file is of version %2 of its format, and pclens knows those up to %3, so it may be misread.</source>
        <translation>Die Datei hat Version %2 ihres Formats, und pclens kennt die Versionen bis %3. Sie wird daher vielleicht falsch gelesen.</translation>
    </message>
    <message>
        <source>%1: the stacks are no tree: the prefix of %2 does not come before it</source>
        <translation>%1: die Stacks bilden keinen Baum: das Präfix von %2 steht nicht davor</translation>
    </message>
    <message>
        <source>%1: holds no samples</source>
        <translation>%1: enthält keine Samples</translation>
    </message>
    <message>
        <source>%1: is not in the Firefox Profiler&apos;s processed format of version %2 or later. Load it at profiler.firefox.com and download it from there.</source>
        <translation>%1: hat nicht das verarbeitete Format des Firefox Profilers ab Version %2. Laden Sie die Datei auf profiler.firefox.com und laden Sie sie von dort herunter.</translation>
    </message>
    <message>
        <source>a Java Flight Recorder file</source>
        <translation>eine Datei des Java Flight Recorders</translation>
    </message>
    <message>
        <source>a Chrome trace</source>
        <translation>ein Chrome-Trace</translation>
    </message>
    <message>
        <source>a Perfetto trace</source>
        <translation>ein Perfetto-Trace</translation>
    </message>
    <message>
        <source>a Windows event trace (ETL)</source>
        <translation>ein Windows-Ereignis-Trace (ETL)</translation>
    </message>
    <message>
        <source>a trace of Apple&apos;s Instruments</source>
        <translation>ein Trace von Apples Instruments</translation>
    </message>
    <message>
        <source>a VTune result</source>
        <translation>ein VTune-Ergebnis</translation>
    </message>
    <message>
        <source>a profile of Python&apos;s cProfile</source>
        <translation>ein Profil von Pythons cProfile</translation>
    </message>
    <message>
        <source>a heaptrack recording</source>
        <translation>eine heaptrack-Aufzeichnung</translation>
    </message>
    <message>
        <source>a heap profile or snapshot of V8</source>
        <translation>ein Heap-Profil oder Heap-Snapshot von V8</translation>
    </message>
    <message>
        <source>a log of node --prof</source>
        <translation>ein Protokoll von node --prof</translation>
    </message>
    <message>
        <source>Austin&apos;s binary format</source>
        <translation>Austins Binärformat</translation>
    </message>
    <message>
        <source>%1: is %t2, which pclens does not read.</source>
        <translation>%1: ist %t2, was pclens nicht liest.</translation>
    </message>
    <message>
        <source>%1: is %t2, which pclens does not read. Convert it with: %3</source>
        <translation>%1: ist %t2, was pclens nicht liest. Wandeln Sie es so um: %3</translation>
    </message>
    <message>
        <source>gprof&apos;s gmon.out</source>
        <translation>gmon.out von gprof</translation>
    </message>
    <message>
        <source>V8 CPU profiles</source>
        <translation>CPU-Profile von V8</translation>
    </message>
    <message>
        <source>speedscope&apos;s JSON</source>
        <translation>JSON von speedscope</translation>
    </message>
    <message>
        <source>the JSON of samply and the Firefox Profiler</source>
        <translation>JSON von samply und dem Firefox Profiler</translation>
    </message>
    <message>
        <source>bpftrace&apos;s stacks</source>
        <translation>Stacks von bpftrace</translation>
    </message>
    <message>
        <source>bcc&apos;s stacks</source>
        <translation>Stacks von bcc</translation>
    </message>
    <message>
        <source>gmon.out has no time in shared libraries or the kernel, and no stacks. As in gprof, callers and inclusive cost assume that all calls of a function cost the same.</source>
        <translation>gmon.out enthält keine Zeit in dynamischen Bibliotheken oder im Kernel und keine Stacks. Wie in gprof setzen Aufrufer und inklusive Kosten voraus, dass alle Aufrufe einer Funktion gleich viel kosten.</translation>
    </message>
    <message>
        <source>perf record -g measures all of these.</source>
        <translation>perf record -g misst all das.</translation>
    </message>
    <message>
        <source>An instruction has as many samples as gmon.out can count, so cost may be missing there.</source>
        <translation>Eine Instruktion hat so viele Samples, wie gmon.out zählen kann. Dort fehlen daher vielleicht Kosten.</translation>
    </message>
    <message>
        <source>Record a shorter run.</source>
        <translation>Zeichnen Sie einen kürzeren Lauf auf.</translation>
    </message>
    <message>
        <source>%1: is no program in the ELF format</source>
        <translation>%1: ist kein Programm im ELF-Format</translation>
    </message>
    <message>
        <source>%1: is gprof&apos;s profile, which does not name its program. Give that with --binary.</source>
        <translation>%1: ist ein Profil von gprof, das sein Programm nicht nennt. Geben Sie es mit --binary an.</translation>
    </message>
    <message>
        <source>%1: is cut short or damaged at byte %2, or is the profile of another architecture</source>
        <translation>%1: ist bei Byte %2 abgeschnitten oder beschädigt, oder ist das Profil einer anderen Architektur</translation>
    </message>
    <message>
        <source>%1: was not written by %2, or that has been built again since</source>
        <translation>%1: wurde nicht von %2 geschrieben, oder das wurde seitdem neu gebaut</translation>
    </message>
    <message>
        <source>a value is longer than %1 MiB</source>
        <translation>ein Wert ist länger als %1 MiB</translation>
    </message>
    <message>
        <source>this value is not of the type or size that the format has here</source>
        <translation>dieser Wert hat nicht den Typ oder die Größe, die das Format hier vorsieht</translation>
    </message>
    <message>
        <source>the JSON nests more than %1 levels</source>
        <translation>das JSON ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the JSON breaks off, so the file was cut short</source>
        <translation>das JSON bricht ab, die Datei ist also abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>das ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>%1: at byte %2%3: %t4</source>
        <translation>%1: bei Byte %2%3: %t4</translation>
    </message>
    <message>
        <source>%1: %2 is %3, which refers to nothing</source>
        <translation>%1: %2 ist %3 und verweist damit auf nichts</translation>
    </message>
    <message>
        <source>%1: %2 and %3 differ in length</source>
        <translation>%1: %2 und %3 sind verschieden lang</translation>
    </message>
    <message>
        <source>There are so many branches that they were summed over stretches of %2. A time filter takes or leaves each stretch as a whole.</source>
        <translation>Es gibt so viele Sprünge, dass sie über Abschnitte von %2 summiert wurden. Ein Zeitfilter nimmt jeden Abschnitt ganz oder gar nicht.</translation>
    </message>
    <message>
        <source>To follow branches through time, record for less long or at a lower rate.</source>
        <translation>Um Sprünge über die Zeit zu verfolgen, zeichnen Sie kürzer oder mit geringerer Rate auf.</translation>
    </message>
    <message>
        <source>The samples have an order but no times, so each is placed where the one before it ends. Time in which a thread was not sampled is missing from the timeline.</source>
        <translation>Die Samples haben eine Reihenfolge, aber keine Zeiten. Jedes beginnt daher, wo das vorige endet. Zeit, in der ein Thread nicht gesampelt wurde, fehlt in der Zeitleiste.</translation>
    </message>
    <message>
        <source>py-spy samples idle threads too with --idle.</source>
        <translation>Mit --idle sampelt py-spy auch untätige Threads.</translation>
    </message>
    <message>
        <source>the event has no time, or is earlier than the one before it</source>
        <translation>das Ereignis hat keine Zeit oder liegt vor dem vorigen</translation>
    </message>
    <message>
        <source>the event neither opens a frame nor closes the innermost one</source>
        <translation>das Ereignis öffnet keinen Frame und schließt auch nicht den innersten</translation>
    </message>
    <message>
        <source>the samples and their weights differ in number</source>
        <translation>die Zahl der Samples und die ihrer Gewichte sind verschieden</translation>
    </message>
    <message>
        <source>V8 CPU profile</source>
        <translation>CPU-Profil von V8</translation>
    </message>
    <message>
        <source>the node has no id of its own</source>
        <translation>der Knoten hat keine eigene ID</translation>
    </message>
    <message>
        <source>%1: the nodes are no tree: node %2 is in a cycle or has two parents</source>
        <translation>%1: die Knoten bilden keinen Baum: Knoten %2 liegt in einem Zyklus oder hat zwei Eltern</translation>
    </message>
    <message>
        <source>Name it with --cpu. These fit: %2.</source>
        <translation>Nennen Sie sie mit --cpu. Diese passen: %2.</translation>
    </message>
    <message>
        <source>%2 has no value: the input lacks the events for it.</source>
        <translation>%2 hat keinen Wert: Der Eingabe fehlen die Ereignisse dafür.</translation>
    </message>
    <message>
        <source>Record the ratio set topdown.</source>
        <translation>Zeichnen Sie den Verhältnissatz topdown auf.</translation>
    </message>
    <message>
        <source>The events may have been counted at different times, or be those of another CPU.</source>
        <translation>Die Ereignisse wurden vielleicht zu verschiedenen Zeiten gezählt oder stammen von einer anderen CPU.</translation>
    </message>
    <message>
        <source>Level 1 of top-down does not add up: its parts come to %L2.</source>
        <translation>Ebene 1 von Top-down geht nicht auf: Ihre Teile ergeben %L2.</translation>
    </message>
    <message>
        <source>Level 2 of top-down does not add up: %2 is %L3, and its parts come to %L4.</source>
        <translation>Ebene 2 von Top-down geht nicht auf: %2 ist %L3, und seine Teile ergeben %L4.</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Top-down</translation>
    </message>
    <message>
        <source>Point at a figure for its 95% interval, which covers the sampling and not how runs vary. Dimmed ones rest on few samples.</source>
        <translation>Zeigen Sie auf eine Zahl, um ihr 95%-Intervall zu sehen; es erfasst das Sampling, nicht die Schwankung zwischen Läufen. Blasse Zahlen beruhen auf wenigen Samples.</translation>
    </message>
    <message>
        <source>No loop was found in the sampled code.</source>
        <translation>Im gesampelten Code wurde keine Schleife gefunden.</translation>
    </message>
    <message>
        <source>Loops need addresses and the binaries, for x86 or AArch64.</source>
        <translation>Schleifen brauchen Adressen und die Binärdateien, für x86 oder AArch64.</translation>
    </message>
    <message>
        <source>The input does not say why threads waited.</source>
        <translation>Die Eingabe sagt nicht, warum Threads gewartet haben.</translation>
    </message>
    <message>
        <source>Record the time off the CPU too.</source>
        <translation>Zeichnen Sie auch die Zeit außerhalb der CPU auf.</translation>
    </message>
    <message>
        <source>The input does not say who ended each wait.</source>
        <translation>Die Eingabe sagt nicht, wer das Warten jeweils beendet hat.</translation>
    </message>
    <message>
        <source>Record the time off the CPU as root, or record sched:sched_waking with the switches.</source>
        <translation>Zeichnen Sie die Zeit außerhalb der CPU als root auf, oder sched:sched_waking zusammen mit den Wechseln.</translation>
    </message>
    <message>
        <source>The samples have no branch stacks.</source>
        <translation>Die Samples haben keine Branch-Stacks.</translation>
    </message>
    <message>
        <source>Record with perf record -b.</source>
        <translation>Zeichnen Sie mit perf record -b auf.</translation>
    </message>
    <message>
        <source>The samples do not say which memory they used.</source>
        <translation>Die Samples sagen nicht, welchen Speicher sie genutzt haben.</translation>
    </message>
    <message>
        <source>Record with perf mem record, or page faults with perf record -d.</source>
        <translation>Zeichnen Sie mit perf mem record auf, oder Seitenfehler mit perf record -d.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warteart</translation>
    </message>
    <message>
        <source>kind of wait</source>
        <translation>Warteart</translation>
    </message>
    <message>
        <source>Waker</source>
        <translation>Wecker</translation>
    </message>
    <message>
        <source>waker</source>
        <translation>Wecker</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Memory level</source>
        <translation>Speicherebene</translation>
    </message>
    <message>
        <source>memory level</source>
        <translation>Speicherebene</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Cache-Zeile</translation>
    </message>
    <message>
        <source>cache line</source>
        <translation>Cache-Zeile</translation>
    </message>
    <message>
        <source>a stretch of time has no thread, or ends before it starts</source>
        <translation>eine Zeitspanne hat keinen Thread oder endet, bevor sie beginnt</translation>
    </message>
    <message>
        <source>[interrupt]</source>
        <translation>[Interrupt]</translation>
    </message>
    <message>
        <source>[running]</source>
        <translation>[läuft]</translation>
    </message>
    <message>
        <source>%L1 trips</source>
        <translation>%L1 Durchläufe</translation>
    </message>
    <message>
        <source>no exit in %L1 trips</source>
        <translation>kein Verlassen in %L1 Durchläufen</translation>
    </message>
    <message>
        <source>%L1 of blocks run</source>
        <translation>%L1 der ausgeführten Blöcke</translation>
    </message>
    <message>
        <source>taken %L1</source>
        <translation>genommen %L1</translation>
    </message>
    <message>
        <source>missed %L1</source>
        <translation>falsch vorhergesagt %L1</translation>
    </message>
    <message>
        <source>%L1 cycles</source>
        <translation>%L1 Zyklen</translation>
    </message>
    <message>
        <source>other %1</source>
        <translation>Rest von %1</translation>
    </message>
    <message>
        <source>%L1 of slots</source>
        <translation>%L1 der Slots</translation>
    </message>
    <message>
        <source>Level 2</source>
        <translation>Ebene 2</translation>
    </message>
    <message>
        <source>Level 1</source>
        <translation>Ebene 1</translation>
    </message>
    <message>
        <source>The largest part is %1, with %L2. %t3.</source>
        <translation>Der größte Teil ist %1, mit %L2. %t3.</translation>
    </message>
    <message>
        <source>Within that, %1 has %L2. %t3.</source>
        <translation>Darin hat %1 %L2. %t3.</translation>
    </message>
    <message>
        <source>The thin bars are the baseline %1.</source>
        <translation>Die dünnen Balken sind die Basis %1.</translation>
    </message>
    <message>
        <source>Top-down: what became of the pipeline&apos;s slots</source>
        <translation>Top-down: was aus den Slots der Pipeline wurde</translation>
    </message>
    <message>
        <source>The words in which the row&apos;s name differs between the labels, or how its hottest loop does.</source>
        <translation>Die Wörter, in denen sich der Name der Zeile zwischen den Labels unterscheidet, oder worin sich ihre heißeste Schleife unterscheidet.</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>more, under %L1×</source>
        <translation>mehr, unter %L1×</translation>
    </message>
    <message>
        <source>less, under %L1×</source>
        <translation>weniger, unter %L1×</translation>
    </message>
    <message>
        <source>%L1× more</source>
        <translation>%L1× mehr</translation>
    </message>
    <message>
        <source>%L1× less</source>
        <translation>%L1× weniger</translation>
    </message>
    <message>
        <source>%1 per unit of work</source>
        <translation>%1 pro Arbeitseinheit</translation>
    </message>
    <message>
        <source>%2 and %1 may have done different amounts of work</source>
        <translation>%2 und %1 haben vielleicht verschieden viel Arbeit geleistet</translation>
    </message>
    <message>
        <source>%t3, inclusive, in the lines of %4: %1 against %2</source>
        <translation>%t3, inklusiv, in den Zeilen von %4: %1 gegenüber %2</translation>
    </message>
    <message>
        <source>%t3 in the lines of %4: %1 against %2</source>
        <translation>%t3 in den Zeilen von %4: %1 gegenüber %2</translation>
    </message>
    <message>
        <source>%t3, inclusive: %1 against %2</source>
        <translation>%t3, inklusiv: %1 gegenüber %2</translation>
    </message>
    <message>
        <source>%t3: %1 against %2</source>
        <translation>%t3: %1 gegenüber %2</translation>
    </message>
    <message>
        <source>%L1 → %L2 per unit of work</source>
        <translation>%L1 → %L2 pro Arbeitseinheit</translation>
    </message>
    <message>
        <source>%t1: %t2, which is within the threshold</source>
        <translation>%t1: %t2, also innerhalb der Schwelle</translation>
    </message>
    <message>
        <source>%t1: %t2</source>
        <translation>%t1: %t2</translation>
    </message>
    <message>
        <source>Findings that went: %t1</source>
        <translation>Verschwundene Befunde: %t1</translation>
    </message>
    <message>
        <source>Findings that came: %t1</source>
        <translation>Neue Befunde: %t1</translation>
    </message>
    <message>
        <source>Findings that stayed: %t1</source>
        <translation>Gebliebene Befunde: %t1</translation>
    </message>
    <message>
        <source>Rows whose cost only moved: %1.</source>
        <translation>Zeilen, deren Kosten nur verschoben wurden: %1.</translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation>der ganze Lauf</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 of the cost of sampled accesses</source>
        <translation>%1 der Kosten der gesampelten Zugriffe</translation>
    </message>
    <message>
        <source>%1 of the wall time</source>
        <translation>%1 der Echtzeit</translation>
    </message>
    <message>
        <source>%1 of the CPU time</source>
        <translation>%1 der CPU-Zeit</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nichts fällt auf.</translation>
    </message>
    <message>
        <source>There is too little to go by.</source>
        <translation>Es gibt zu wenig Anhaltspunkte.</translation>
    </message>
    <message>
        <source>stride %1</source>
        <translation>Schrittweite %1</translation>
    </message>
    <message>
        <source>variable stride</source>
        <translation>variable Schrittweite</translation>
    </message>
    <message>
        <source>chased pointer</source>
        <translation>verfolgter Zeiger</translation>
    </message>
    <message>
        <source>address from data</source>
        <translation>Adresse aus Daten</translation>
    </message>
    <message>
        <source>computed address</source>
        <translation>berechnete Adresse</translation>
    </message>
    <message>
        <source>%1 instructions: %2</source>
        <translation>%1 Instruktionen: %2</translation>
    </message>
    <message>
        <source>%1-bit vectors</source>
        <translation>%1-Bit-Vektoren</translation>
    </message>
    <message>
        <source>scalable vectors</source>
        <translation>skalierbare Vektoren</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>skalar</translation>
    </message>
    <message>
        <source>Loop, %L1 in its own instructions</source>
        <translation>Schleife, %L1 in ihren eigenen Instruktionen</translation>
    </message>
    <message>
        <source>Loop, %L1 in all</source>
        <translation>Schleife, %L1 insgesamt</translation>
    </message>
    <message>
        <source>Loops have brackets. Jumps that go back are orange.</source>
        <translation>Schleifen haben Klammern. Rückwärtssprünge sind orange.</translation>
    </message>
    <message>
        <source>95% interval of the sampling in this run: %L1</source>
        <translation>95%-Intervall des Samplings in diesem Lauf: %L1</translation>
    </message>
    <message>
        <source>Times vary more than that from run to run.</source>
        <translation>Zeiten schwanken von Lauf zu Lauf stärker.</translation>
    </message>
    <message>
        <source>Garbage collection %L1 of %2</source>
        <translation>Speicherbereinigung %L1 von %2</translation>
    </message>
    <message>
        <source>Compiler %L1 of %2</source>
        <translation>Compiler %L1 von %2</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>true sharing</source>
        <translation>True Sharing</translation>
    </message>
    <message>
        <source>false sharing</source>
        <translation>False Sharing</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Sharing</translation>
    </message>
    <message>
        <source>True if another thread writes the same bytes, false if it writes only others</source>
        <translation>True, wenn ein anderer Thread dieselben Bytes schreibt, False, wenn er nur andere schreibt</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lesezugriffe</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreibzugriffe</translation>
    </message>
    <message>
        <source>Contended</source>
        <translation>Umkämpft</translation>
    </message>
    <message>
        <source>Samples that found the line modified in another core&apos;s cache</source>
        <translation>Samples, die die Zeile verändert im Cache eines anderen Kerns fanden</translation>
    </message>
    <message>
        <source>Mean latency</source>
        <translation>Mittlere Latenz</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>libraries count as the own code that called them</source>
        <translation>Bibliotheken zählen als der eigene Code, der sie aufgerufen hat</translation>
    </message>
    <message>
        <source>What the row&apos;s code called that is not your own, as shares of the total.</source>
        <translation>Was der Code der Zeile aufgerufen hat und nicht Ihr eigener ist, als Anteile an der Summe.</translation>
    </message>
    <message>
        <source>About %L1, from %L2</source>
        <translation>Etwa %L1, ab %L2</translation>
    </message>
    <message>
        <source>Flame chart of %1</source>
        <translation>Flame-Chart von %1</translation>
    </message>
    <message>
        <source>%t1, ended by %2</source>
        <translation>%t1, beendet durch %2</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>spinning</source>
        <translation>wartet aktiv</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>I/O</source>
        <translation>E/A</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>Schlaf</translation>
    </message>
    <message>
        <source>join or barrier</source>
        <translation>Join oder Barriere</translation>
    </message>
    <message>
        <source>preempted</source>
        <translation>verdrängt</translation>
    </message>
    <message>
        <source>other wait</source>
        <translation>anderes Warten</translation>
    </message>
    <message>
        <source>unknown state</source>
        <translation>Zustand unbekannt</translation>
    </message>
    <message>
        <source>%1, from %L2</source>
        <translation>%1, ab %L2</translation>
    </message>
    <message>
        <source>Woken by %1</source>
        <translation>Geweckt von %1</translation>
    </message>
    <message>
        <source>Woken by a timer or a device</source>
        <translation>Von einem Timer oder Gerät geweckt</translation>
    </message>
    <message>
        <source>Probably woken by the end of %1</source>
        <translation>Wohl durch das Ende von %1 geweckt</translation>
    </message>
    <message>
        <source>No switches were recorded, so a thread shows only around its samples.</source>
        <translation>Es wurden keine Wechsel aufgezeichnet, daher erscheint ein Thread nur um seine Samples herum.</translation>
    </message>
    <message>
        <source>Threads over time</source>
        <translation>Threads über die Zeit</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>running in the baseline</source>
        <translation>laufend in der Basis</translation>
    </message>
    <message>
        <source>Waits in</source>
        <translation>Wartet in</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Waking thread</source>
        <translation>Weckender Thread</translation>
    </message>
    <message>
        <source>Of which</source>
        <translation>Davon</translation>
    </message>
    <message>
        <source>Waits are recorded, but not who ends them, which takes tracepoints.</source>
        <translation>Das Warten wird aufgezeichnet, aber nicht, wer es beendet; dafür sind Tracepoints nötig.</translation>
    </message>
    <message>
        <source>Record as root, or make /sys/kernel/tracing readable and set kernel.perf_event_paranoid=-1.</source>
        <translation>Zeichnen Sie als root auf, oder machen Sie /sys/kernel/tracing lesbar und setzen Sie kernel.perf_event_paranoid=-1.</translation>
    </message>
    <message>
        <source>%1 holds timings, which are compared per call and take no amount of work.</source>
        <translation>%1 enthält Zeitmessungen, die pro Aufruf verglichen werden und keine Arbeitsmenge annehmen.</translation>
    </message>
    <message>
        <source>An amount of work is a positive number, and %1 is none.</source>
        <translation>Eine Arbeitsmenge ist eine positive Zahl, und %1 ist keine.</translation>
    </message>
    <message>
        <source>Intel Alder Lake-N</source>
        <translation>Intel Alder Lake-N</translation>
    </message>
    <message>
        <source>Intel Sierra Forest and Grand Ridge</source>
        <translation>Intel Sierra Forest und Grand Ridge</translation>
    </message>
    <message>
        <source>Intel Alder Lake and Raptor Lake</source>
        <translation>Intel Alder Lake und Raptor Lake</translation>
    </message>
    <message>
        <source>Intel Meteor Lake</source>
        <translation>Intel Meteor Lake</translation>
    </message>
    <message>
        <source>AMD Zen 5</source>
        <translation>AMD Zen 5</translation>
    </message>
    <message>
        <source>Arm Neoverse N2, r0p0 to r0p2</source>
        <translation>Arm Neoverse N2, r0p0 bis r0p2</translation>
    </message>
    <message>
        <source>Arm Neoverse N2</source>
        <translation>Arm Neoverse N2</translation>
    </message>
    <message>
        <source>Arm Neoverse V1</source>
        <translation>Arm Neoverse V1</translation>
    </message>
    <message>
        <source>Arm Neoverse V2</source>
        <translation>Arm Neoverse V2</translation>
    </message>
    <message>
        <source>Time on and off the CPU, which for one thread adds up to the time that passed</source>
        <translation>Zeit auf und außerhalb der CPU, die sich für einen Thread zur verstrichenen Zeit summiert</translation>
    </message>
    <message>
        <source>Share of the pipeline&apos;s slots that did useful work</source>
        <translation>Anteil der Pipeline-Slots, die nützliche Arbeit leisteten</translation>
    </message>
    <message>
        <source>Share of slots wasted on work that was thrown away</source>
        <translation>Anteil der Slots, die für verworfene Arbeit verloren gingen</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for instructions to be fetched and decoded</source>
        <translation>Anteil der Slots, die beim Warten auf das Holen und Dekodieren von Instruktionen verloren gingen</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for data or for execution units</source>
        <translation>Anteil der Slots, die beim Warten auf Daten oder Ausführungseinheiten verloren gingen</translation>
    </message>
    <message>
        <source>Share of slots that went to the core&apos;s other thread</source>
        <translation>Anteil der Slots, die an den anderen Thread des Kerns gingen</translation>
    </message>
    <message>
        <source>Share of slots that did the work of simple instructions</source>
        <translation>Anteil der Slots, die einfache Instruktionen ausführten</translation>
    </message>
    <message>
        <source>Share of slots that did the work of complex or microcoded instructions</source>
        <translation>Anteil der Slots, die komplexe oder mikrocodierte Instruktionen ausführten</translation>
    </message>
    <message>
        <source>Share of slots wasted after wrongly predicted branches</source>
        <translation>Anteil der Slots, die nach falsch vorhergesagten Sprüngen verloren gingen</translation>
    </message>
    <message>
        <source>Share of slots wasted on restarts of the pipeline, as after a conflict in memory order</source>
        <translation>Anteil der Slots, die durch Neustarts der Pipeline verloren gingen, etwa nach einem Konflikt in der Speicherordnung</translation>
    </message>
    <message>
        <source>Share of slots lost while no instructions came, as after a miss of the instruction cache</source>
        <translation>Anteil der Slots, die verloren gingen, während keine Instruktionen kamen, etwa nach einem Miss im Instruktionscache</translation>
    </message>
    <message>
        <source>Share of slots lost because instructions were decoded too slowly</source>
        <translation>Anteil der Slots, die verloren gingen, weil Instruktionen zu langsam dekodiert wurden</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for caches and memory</source>
        <translation>Anteil der Slots, die beim Warten auf Caches und Speicher verloren gingen</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for execution units or for earlier results</source>
        <translation>Anteil der Slots, die beim Warten auf Ausführungseinheiten oder frühere Ergebnisse verloren gingen</translation>
    </message>
    <message>
        <source>Where a file has fewer copies, its first one is reused. Values are right, but intervals may be too narrow.</source>
        <translation>Hat eine Datei weniger Kopien, wird ihre erste mehrfach verwendet. Die Werte stimmen, aber die Intervalle können zu schmal sein.</translation>
    </message>
    <message>
        <source>The version of %2 that each run was built from is not available, so its lines are matched by number. Lines below an edit will not line up.</source>
        <translation>Die Version von %2, aus der jeder Lauf gebaut wurde, ist nicht verfügbar, daher werden die Zeilen nach Nummer zugeordnet. Zeilen unterhalb einer Änderung passen nicht zueinander.</translation>
    </message>
    <message>
        <source>Wrapper frames that only one build has are left out: %2.</source>
        <translation>Wrapper-Frames, die nur ein Build hat, werden weggelassen: %2.</translation>
    </message>
    <message>
        <source>The runs differ in their numbers of calls. A total is called slower or faster only if that also holds at the baseline&apos;s call counts.</source>
        <translation>Die Läufe haben verschieden viele Aufrufe. Eine Summe gilt nur als langsamer oder schneller, wenn das auch bei den Aufrufzahlen der Basis zutrifft.</translation>
    </message>
    <message>
        <source>%2 is marked as higher-is-better, but is not compared.</source>
        <translation>Für %2 ist „höher ist besser“ angegeben, es wird aber nicht verglichen.</translation>
    </message>
    <message>
        <source>With one run a label, a change may be run-to-run noise: a busy machine makes the same code slower.</source>
        <translation>Mit einem Lauf je Label kann eine Änderung Rauschen zwischen Läufen sein: Ein ausgelasteter Rechner macht denselben Code langsamer.</translation>
    </message>
    <message>
        <source>Noise is the sampling error and how the other functions moved: by %L1× on average, ±%L2. Only a change beyond that gets a verdict.</source>
        <translation>Das Rauschen ist der Stichprobenfehler und die Änderung der anderen Funktionen: im Mittel %L1×, ±%L2. Nur eine Änderung darüber hinaus erhält ein Urteil.</translation>
    </message>
    <message>
        <source>Noise comes from the repeats: their variance is %L1 times that of sampling alone (the dispersion), and may be more for large rows.</source>
        <translation>Das Rauschen stammt aus den Wiederholungen: Ihre Varianz ist das %L1-Fache der reinen Stichprobenvarianz (die Dispersion), bei großen Zeilen eventuell mehr.</translation>
    </message>
    <message>
        <source>Whole runs vary by %L1. A row&apos;s change must exceed that too, unless the row itself clearly varies less.</source>
        <translation>Ganze Läufe schwanken um %L1. Die Änderung einer Zeile muss auch das übersteigen, sofern die Zeile selbst nicht deutlich weniger schwankt.</translation>
    </message>
    <message>
        <source>Exact event counts are tested like sample counts, because they also vary from run to run.</source>
        <translation>Exakte Ereigniszahlen werden wie Sample-Zahlen getestet, da auch sie von Lauf zu Lauf schwanken.</translation>
    </message>
    <message>
        <source>The run has several benchmarks that each run for a fixed time. The total is one iteration of each, but the functions&apos; shares say nothing about their speed.</source>
        <translation>Der Lauf hat mehrere Benchmarks, die jeweils eine feste Zeit laufen. Die Summe ist je eine Iteration, aber die Anteile der Funktionen sagen nichts über ihre Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Accumulate in a local variable and update the atomic once, or give each thread its own counter. Pass shared pointers by reference.</source>
        <translation>Summieren Sie in einer lokalen Variablen und ändern Sie die atomare nur einmal, oder geben Sie jedem Thread einen eigenen Zähler. Übergeben Sie Shared Pointer per Referenz.</translation>
    </message>
    <message>
        <source>Each iteration calls %1 (%2 instructions) through a pointer; the calls take %3 of the loop&apos;s time.</source>
        <translation>Jede Iteration ruft %1 (%2 Instruktionen) über einen Zeiger auf; die Aufrufe kosten %3 der Zeit der Schleife.</translation>
    </message>
    <message>
        <source>Each iteration calls %1 (%2 instructions); the calls take %3 of the loop&apos;s time.</source>
        <translation>Jede Iteration ruft %1 (%2 Instruktionen) auf; die Aufrufe kosten %3 der Zeit der Schleife.</translation>
    </message>
    <message>
        <source>The loop accumulates into one variable, so each iteration waits for the one before; %1 of its samples are on that chain.</source>
        <translation>Die Schleife akkumuliert in einer Variablen, sodass jede Iteration auf die vorige wartet; %1 ihrer Samples liegen auf dieser Kette.</translation>
    </message>
    <message>
        <source>Each iteration waits for a chain of %2 dependent instructions in the one before; %1 of the loop&apos;s samples are on that chain.</source>
        <translation>Jede Iteration wartet auf eine Kette von %2 abhängigen Instruktionen der vorigen; %1 der Samples der Schleife liegen auf dieser Kette.</translation>
    </message>
    <message>
        <source>Compute the reciprocal once and multiply by it (this changes the rounding), or compare squares instead of taking roots.</source>
        <translation>Berechnen Sie den Kehrwert einmal und multiplizieren Sie damit (das ändert die Rundung), oder vergleichen Sie Quadrate, statt Wurzeln zu ziehen.</translation>
    </message>
    <message>
        <source>Divide less often, or use 32-bit operands. For a hash table, use a power-of-two size.</source>
        <translation>Dividieren Sie seltener oder mit 32-Bit-Operanden. Wählen Sie für eine Hashtabelle eine Zweierpotenz als Größe.</translation>
    </message>
    <message>
        <source>The cache misses sampled here would account for about %L1 of the time.</source>
        <translation>Die hier gesampelten Cache-Misses würden etwa %L1 der Zeit erklären.</translation>
    </message>
    <message>
        <source>%L1 of the slots here are lost to bad speculation.</source>
        <translation>%L1 der Slots gehen hier durch Fehlspekulation verloren.</translation>
    </message>
    <message>
        <source>The branch mispredictions sampled here would account for about %L1 of the time.</source>
        <translation>Die hier gesampelten falschen Sprungvorhersagen würden etwa %L1 der Zeit erklären.</translation>
    </message>
    <message>
        <source>The loop&apos;s IPC is %L1 below a peak of 4.</source>
        <translation>Die IPC der Schleife liegt %L1 unter einem Höchstwert von 4.</translation>
    </message>
    <message>
        <source>Store the items contiguously: an array instead of a linked list, a flat hash table or a B-tree instead of a node-based map.</source>
        <translation>Speichern Sie die Elemente zusammenhängend: ein Array statt einer verketteten Liste, eine flache Hashtabelle oder einen B-Baum statt einer knotenbasierten Map.</translation>
    </message>
    <message>
        <source>Threads spend %1 of their time waiting for a lock here: %L2 in all. Waits: %3.</source>
        <translation>Threads warten hier %1 ihrer Zeit auf eine Sperre: insgesamt %L2. Wartevorgänge: %3.</translation>
    </message>
    <message>
        <source>If the stride is always 1, declare that (contiguous in Fortran), and build with -O3.</source>
        <translation>Ist die Schrittweite immer 1, deklarieren Sie das (contiguous in Fortran) und bauen Sie mit -O3.</translation>
    </message>
    <message>
        <source>Pass it longer arrays that do not overlap, so that the vector version runs.</source>
        <translation>Übergeben Sie längere Arrays, die sich nicht überlappen, damit die Vektorversion läuft.</translation>
    </message>
    <message>
        <source>A branch depends on the data and goes both ways; %1 of the loop&apos;s samples are just after it, where mispredictions show.</source>
        <translation>Ein Sprung hängt von den Daten ab und geht in beide Richtungen; %1 der Samples der Schleife liegen direkt dahinter, wo sich falsche Vorhersagen zeigen.</translation>
    </message>
    <message>
        <source>Make the code branchless, as in n += (a &lt; b), or sort the data so that the branch becomes predictable.</source>
        <translation>Schreiben Sie den Code ohne Sprung, etwa n += (a &lt; b), oder sortieren Sie die Daten, damit der Sprung vorhersagbar wird.</translation>
    </message>
    <message>
        <source>Unless the program is idle here, make fewer and larger requests, or keep several in flight.</source>
        <translation>Sofern das Programm hier nicht im Leerlauf ist, stellen Sie weniger und größere Anfragen oder mehrere gleichzeitig.</translation>
    </message>
    <message>
        <source>Commands whose peak memory is unknown, because hyperfine reports the peak of all commands so far and an earlier one used at least as much: %1. The first is %2.</source>
        <translation>Befehle mit unbekanntem Spitzenspeicher, weil hyperfine die Spitze aller bisherigen Befehle meldet und ein früherer mindestens so viel brauchte: %1. Der erste ist %2.</translation>
    </message>
    <message>
        <source>Nested primitive creations were left out, since the outer creation includes their time: %1.</source>
        <translation>Verschachtelte Erzeugungen von Primitiven wurden weggelassen, da die äußere ihre Zeit enthält: %1.</translation>
    </message>
    <message>
        <source>The profile&apos;s drop_frames was not fully applied: frames have no names in the file, or the pattern is not supported.</source>
        <translation>drop_frames des Profils wurde nicht vollständig angewendet: Frames haben in der Datei keine Namen, oder das Muster wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>Top-down formulas for these events depend on the CPU, and the input does not name its CPU.</source>
        <translation>Die Top-down-Formeln für diese Ereignisse hängen von der CPU ab, und die Eingabe nennt ihre CPU nicht.</translation>
    </message>
    <message>
        <source>Record with perf record -T. Both perf.data and perf script text keep the times.</source>
        <translation>Zeichnen Sie mit perf record -T auf. Sowohl perf.data als auch der Text von perf script enthalten die Zeiten.</translation>
    </message>
    <message>
        <source>Solid lines are medians. Point at a dot to see which statistic it marks.</source>
        <translation>Durchgezogene Linien sind Mediane. Zeigen Sie auf einen Punkt, um zu sehen, welche Kennzahl er markiert.</translation>
    </message>
    <message>
        <source>What each row stands for. Point at a name to see it in full.</source>
        <translation>Wofür jede Zeile steht. Zeigen Sie auf einen Namen, um ihn ganz zu sehen.</translation>
    </message>
    <message>
        <source>Shares are relative to the absolute net total, so they can be negative or above 100%.</source>
        <translation>Anteile beziehen sich auf den Betrag der Nettosumme und können daher negativ oder größer als 100% sein.</translation>
    </message>
    <message>
        <source>%1: more than %2 pairs of an interval and a CPU have no line</source>
        <translation>%1: mehr als %2 Paare aus Intervall und CPU haben keine Zeile</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s package perf, or without root run: %1</source>
        <translation>Installieren Sie das Paket perf Ihrer Distribution, oder führen Sie ohne Root-Rechte aus: %1</translation>
    </message>
    <message>
        <source>Run &apos;%1&apos;, or without root &apos;%2&apos;.</source>
        <translation>Führen Sie „%1“ aus, oder ohne Root-Rechte „%2“.</translation>
    </message>
    <message>
        <source>Run &apos;sudo sysctl %1&apos;, or ask your administrator. To keep the setting, put it into /etc/sysctl.d/perf.conf.</source>
        <translation>Führen Sie „sudo sysctl %1“ aus, oder fragen Sie Ihren Administrator. Dauerhaft gilt die Einstellung in /etc/sysctl.d/perf.conf.</translation>
    </message>
    <message>
        <source>perf_event_paranoid is %1, which forbids recording the whole system. %t2</source>
        <translation>perf_event_paranoid ist %1, was das Aufzeichnen des ganzen Systems verbietet. %t2</translation>
    </message>
    <message>
        <source>perf_event_paranoid is %1, which forbids recording. %t2</source>
        <translation>perf_event_paranoid ist %1, was das Aufzeichnen verbietet. %t2</translation>
    </message>
    <message>
        <source>perf is not installed. %t1</source>
        <translation>perf ist nicht installiert. %t1</translation>
    </message>
    <message>
        <source>%t1 Also, %t2</source>
        <translation>%t1 Außerdem: %t2</translation>
    </message>
    <message>
        <source>In the baseline the busiest was %L1 above the mean.</source>
        <translation>In der Basis lag der am stärksten belastete %L1 über dem Mittel.</translation>
    </message>
    <message>
        <source>Max in the baseline %1</source>
        <translation>Maximum in der Basis %1</translation>
    </message>
    <message>
        <source>In the baseline %1, as a mean over its runs.</source>
        <translation>In der Basis %1, als Mittel über ihre Läufe.</translation>
    </message>
    <message>
        <source>Max before</source>
        <translation>Max vorher</translation>
    </message>
    <message>
        <source>Imbalance before</source>
        <translation>Ungleichheit vorher</translation>
    </message>
    <message>
        <source>A dot&apos;s tail starts at its ratio in the baseline.</source>
        <translation>Der Schweif eines Punktes beginnt bei seinem Verhältnis in der Basis.</translation>
    </message>
    <message>
        <source>The lowest strip is the change from the baseline %1.</source>
        <translation>Der unterste Streifen zeigt die Änderung gegenüber der Basis %1.</translation>
    </message>
    <message>
        <source>Ask less often: take the call out of the loop, or keep its answer.</source>
        <translation>Fragen Sie seltener: Ziehen Sie den Aufruf aus der Schleife, oder merken Sie sich seine Antwort.</translation>
    </message>
    <message>
        <source>Threads sleep in more than %1 intervals in all. Filter by thread or time.</source>
        <translation>Die Threads schlafen in insgesamt mehr als %1 Intervallen. Filtern Sie nach Thread oder Zeit.</translation>
    </message>
</context>
<context>
    <name>pclens::BalanceView</name>
    <message>
        <source>Over:</source>
        <translation>Über:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Zeilen:</translation>
    </message>
    <message>
        <source>Cost:</source>
        <translation>Kosten:</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Exklusiv</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>Inklusiv</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>The chart&apos;s values (*.csv)</source>
        <translation>Die Werte des Diagramms (*.csv)</translation>
    </message>
    <message>
        <source>A balance compares several sources, processes or threads, and here there is none.</source>
        <translation>Eine Lastverteilung vergleicht mehrere Quellen, Prozesse oder Threads, und hier gibt es keine.</translation>
    </message>
    <message>
        <source>A balance compares several sources, processes or threads, and here there is only one.</source>
        <translation>Eine Lastverteilung vergleicht mehrere Quellen, Prozesse oder Threads, und hier gibt es nur eines davon.</translation>
    </message>
    <message>
        <source>Open the files of several ranks or hosts together, record a program with threads, or remove a filter.</source>
        <translation>Öffnen Sie die Dateien mehrerer Ranks oder Hosts zusammen, zeichnen Sie ein Programm mit Threads auf oder entfernen Sie einen Filter.</translation>
    </message>
</context>
<context>
    <name>pclens::CallsView</name>
    <message>
        <source>Rows:</source>
        <translation>Zeilen:</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Top-down</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>Bottom-up</translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation>Aufrufer und Aufgerufene</translation>
    </message>
    <message>
        <source>Expand Hot Path</source>
        <translation>Heißen Pfad öffnen</translation>
    </message>
    <message>
        <source>Open the tree along its heaviest calls (Ctrl+H)</source>
        <translation>Den Baum entlang seiner teuersten Aufrufe öffnen (Strg+H)</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
</context>
<context>
    <name>pclens::ChartsView</name>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Metrics over time, or by function, thread and more</source>
        <translation>Metriken im Zeitverlauf, oder nach Funktion, Thread und mehr</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>How much do values vary? Percentiles, tails and run order.</source>
        <translation>Wie stark streuen die Werte? Perzentile, Ausläufer und Reihenfolge.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>The percentiles of several metrics</source>
        <translation>Die Perzentile mehrerer Metriken</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Each CPU over time</source>
        <translation>Jede CPU im Zeitverlauf</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Numerators against denominators</source>
        <translation>Zähler gegen Nenner</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mix</translation>
    </message>
    <message>
        <source>Cost by kind of instruction</source>
        <translation>Kosten nach Art der Instruktion</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation>Metrik:</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Zeigen:</translation>
    </message>
    <message>
        <source>Per:</source>
        <translation>Je:</translation>
    </message>
    <message>
        <source>Bins:</source>
        <translation>Bins:</translation>
    </message>
    <message>
        <source>Skip:</source>
        <translation>Auslassen:</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumulativ</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Leave out this many values at the start of each series of timings, or as many intervals</source>
        <translation>So viele Werte am Anfang jeder Messreihe auslassen, oder ebenso viele Intervalle</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Slices:</source>
        <translation>Abschnitte:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Zeilen:</translation>
    </message>
    <message>
        <source>The &amp;Usual Ones</source>
        <translation>Die &amp;üblichen</translation>
    </message>
    <message>
        <source>&amp;Only</source>
        <translation>&amp;Nur</translation>
    </message>
    <message>
        <source>Each CPU</source>
        <translation>Jede CPU</translation>
    </message>
    <message>
        <source>Log values</source>
        <translation>Werte log.</translation>
    </message>
    <message>
        <source>Log counts</source>
        <translation>Anzahl log.</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>The recording has no samples. Record for longer or at a higher rate.</source>
        <translation>Die Aufzeichnung hat keine Samples. Zeichnen Sie länger oder mit höherer Rate auf.</translation>
    </message>
    <message>
        <source>The file has no values.</source>
        <translation>Die Datei hat keine Werte.</translation>
    </message>
    <message>
        <source>Figures of the drawn series (*.csv)</source>
        <translation>Kennzahlen der gezeichneten Reihen (*.csv)</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Top-down</translation>
    </message>
    <message>
        <source>Memory access</source>
        <translation>Speicherzugriff</translation>
    </message>
    <message>
        <source>What limits the processor: the front end, the back end or bad speculation</source>
        <translation>Was den Prozessor bremst: Frontend, Backend oder Fehlspekulation</translation>
    </message>
</context>
<context>
    <name>pclens::CodeView</name>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Zeigen:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>Nur Quelltext</translation>
    </message>
    <message>
        <source>Assembly only</source>
        <translation>Nur Assembler</translation>
    </message>
    <message>
        <source>There is no line information. Build with -g, or install the debug package.</source>
        <translation>Es gibt keine Zeileninformationen. Bauen Sie mit -g oder installieren Sie das Debug-Paket.</translation>
    </message>
    <message>
        <source>The source file %1 is not here.</source>
        <translation>Die Quelldatei %1 ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>⚠ The source file is newer than the binary, so its lines may not be the ones that ran.</source>
        <translation>⚠ Die Quelldatei ist neuer als die Binärdatei; ihre Zeilen sind womöglich nicht die, die liefen.</translation>
    </message>
    <message>
        <source>Sampled lines that are not in this file: %1.</source>
        <translation>Gesampelte Zeilen, die nicht in dieser Datei stehen: %1.</translation>
    </message>
    <message>
        <source>There is no assembly, as the input has no addresses.</source>
        <translation>Es gibt keinen Assembler-Code, da die Eingabe keine Adressen hat.</translation>
    </message>
    <message>
        <source>There is no assembly: the binary is missing, or no sample fell in its module.</source>
        <translation>Es gibt keinen Assembler-Code: Die Binärdatei fehlt, oder kein Sample fiel in ihr Modul.</translation>
    </message>
    <message>
        <source>No sample of this function passes the filters.</source>
        <translation>Kein Sample dieser Funktion kommt durch die Filter.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Übereinander</translation>
    </message>
    <message>
        <source>Hot Functions</source>
        <translation>Heiße Funktionen</translation>
    </message>
    <message>
        <source>Next Hot Line</source>
        <translation>Nächste heiße Zeile</translation>
    </message>
    <message>
        <source>Go through this function&apos;s lines, from the hottest down (F4)</source>
        <translation>Die Zeilen dieser Funktion durchgehen, von der heißesten abwärts (F4)</translation>
    </message>
    <message>
        <source>The kernel&apos;s lines and instructions are in its vmlinux file. Install the kernel&apos;s debug package.</source>
        <translation>Die Zeilen und Instruktionen des Kernels stehen in seiner vmlinux-Datei. Installieren Sie das Debug-Paket des Kernels.</translation>
    </message>
    <message>
        <source>Further functions that inline this code, with less cost, are not listed: %1.</source>
        <translation>Weitere Funktionen mit geringeren Kosten, die diesen Code inlinen, sind nicht aufgeführt: %1.</translation>
    </message>
</context>
<context>
    <name>pclens::CompareControls</name>
    <message>
        <source>Inclusive</source>
        <translation>Inklusiv</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>Höher ist besser</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Zeigen:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Zeilen:</translation>
    </message>
    <message>
        <source>Threshold:</source>
        <translation>Schwelle:</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Add, remove, relabel and reorder the runs</source>
        <translation>Läufe hinzufügen, entfernen, umbenennen und umordnen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Largest changes</source>
        <translation>Größte Änderungen</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Flame-Graph</translation>
    </message>
    <message>
        <source>The ratio past which a change matters</source>
        <translation>Der Faktor, ab dem eine Änderung zählt</translation>
    </message>
    <message>
        <source>Compare each row&apos;s cost with that of all it calls</source>
        <translation>Die Kosten jeder Zeile samt allem vergleichen, was sie aufruft</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>Läufe (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Primitiv</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Filters on every run: %1.</source>
        <translation>Filter für jeden Lauf: %1.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Make the last label the baseline, and judge the baseline against it</source>
        <translation>Das letzte Label zur Basis machen und die bisherige Basis daran messen</translation>
    </message>
    <message>
        <source>Not applied here: %1. Times, threads, CPUs and addresses belong to one run.</source>
        <translation>Hier nicht angewendet: %1. Zeiten, Threads, CPUs und Adressen gehören zu einem einzelnen Lauf.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>What the runs are compared by</source>
        <translation>Wonach die Läufe verglichen werden</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Alle Spalten</translation>
    </message>
    <message>
        <source>The runs are compared by %1, while the other views show %2.</source>
        <translation>Die Läufe werden nach %1 verglichen, während die anderen Ansichten %2 zeigen.</translation>
    </message>
</context>
<context>
    <name>pclens::CompareView</name>
    <message>
        <source>Add a run to see what got slower, and whether that is real.

The first label is the baseline, and the last is judged against it. Runs that share a label are repeats, which show how much runs vary by themselves.</source>
        <translation>Fügen Sie einen Lauf hinzu, um zu sehen, was langsamer wurde und ob das echt ist.

Das erste Label ist die Basis, und das letzte wird daran gemessen. Läufe mit gleichem Label sind Wiederholungen; sie zeigen, wie stark Läufe von selbst schwanken.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Caveats (%1)</source>
        <translation>Vorbehalte (%1)</translation>
    </message>
    <message>
        <source>No sample of any run counts towards this metric and passes the filters.</source>
        <translation>In keinem Lauf gibt es ein Sample, das zu dieser Metrik zählt und durch die Filter kommt.</translation>
    </message>
    <message>
        <source>Caveats of the Comparison</source>
        <translation>Vorbehalte zum Vergleich</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>← All Functions</source>
        <translation>← Alle Funktionen</translation>
    </message>
    <message>
        <source>Return to the comparison of functions (Esc)</source>
        <translation>Zum Vergleich der Funktionen zurückkehren (Esc)</translation>
    </message>
    <message>
        <source>Compare Its Lines</source>
        <translation>Ihre Zeilen vergleichen</translation>
    </message>
    <message>
        <source>Compared rows</source>
        <translation>Verglichene Zeilen</translation>
    </message>
    <message>
        <source>Compared totals</source>
        <translation>Verglichene Summen</translation>
    </message>
    <message>
        <source>The lines of %1</source>
        <translation>Die Zeilen von %1</translation>
    </message>
</context>
<context>
    <name>pclens::Document</name>
    <message>
        <source>Open a Profile or Session, or Several to Merge</source>
        <translation>Profil oder Sitzung öffnen, oder mehrere zusammenführen</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Lines and instructions cannot be read.</source>
        <translation>Zeilen und Instruktionen lassen sich nicht lesen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 und %Ln weitere</numerusform>
            <numerusform>%1 und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation>Sitzung speichern</translation>
    </message>
    <message>
        <source>pclens session (*.pclens)</source>
        <translation>pclens-Sitzung (*.pclens)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The session was not saved.</source>
        <translation>Die Sitzung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Wait for the file to be written, or cancel that.</source>
        <translation>Warten Sie, bis die Datei geschrieben ist, oder brechen Sie das ab.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Your work on %1 is not saved. Save it as a session?</source>
        <translation>Ihre Arbeit an %1 ist nicht gespeichert. Als Sitzung speichern?</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Beides behalten</translation>
    </message>
    <message>
        <source>The baseline cannot be opened.</source>
        <translation>Die Basis lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Open a Baseline, or Several Repeats of It</source>
        <translation>Basis öffnen, oder mehrere Wiederholungen davon</translation>
    </message>
</context>
<context>
    <name>pclens::EventPicker</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Search names, codes and descriptions</source>
        <translation>Namen, Codes und Beschreibungen durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Only those that open here</source>
        <translation>Nur hier &amp;verfügbare</translation>
    </message>
    <message>
        <source>Listing events…</source>
        <translation>Ereignisse werden aufgelistet…</translation>
    </message>
    <message>
        <source>opens</source>
        <translation>verfügbar</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>verboten</translation>
    </message>
    <message>
        <source>Tick an event to count it by itself. Select one to read all about it.</source>
        <translation>Haken Sie ein Ereignis an, um es einzeln zu zählen. Wählen Sie eines aus, um alles darüber zu lesen.</translation>
    </message>
    <message>
        <source>Tick an event to count it by itself.</source>
        <translation>Haken Sie ein Ereignis an, um es einzeln zu zählen.</translation>
    </message>
    <message>
        <source>Whether this machine lets you count the event.</source>
        <translation>Ob Sie das Ereignis auf diesem Rechner zählen können.</translation>
    </message>
    <message>
        <source>What the event counts.</source>
        <translation>Was das Ereignis zählt.</translation>
    </message>
    <message>
        <source>How the event is given to perf.</source>
        <translation>Wie das Ereignis an perf übergeben wird.</translation>
    </message>
</context>
<context>
    <name>pclens::FilterBar</name>
    <message>
        <source>Add a filter</source>
        <translation>Filter hinzufügen</translation>
    </message>
    <message>
        <source>Type a filter, like: load and user</source>
        <translation>etwa: load and user</translation>
    </message>
    <message>
        <source>&amp;Kernel Code Only</source>
        <translation>Nur &amp;Kernel-Code</translation>
    </message>
    <message>
        <source>Only &amp;Instructions of a Class</source>
        <translation>Nur &amp;Instruktionen einer Klasse</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Den Filter %1 entfernen</translation>
    </message>
    <message>
        <source>Click to remove it.</source>
        <translation>Zum Entfernen klicken.</translation>
    </message>
    <message>
        <source>no inlined functions</source>
        <translation>ohne Inline-Funktionen</translation>
    </message>
    <message>
        <source>Inlined functions count as part of their callers.</source>
        <translation>Inline-Funktionen zählen als Teil ihrer Aufrufer.</translation>
    </message>
    <message>
        <source>Showing all of %1: %2</source>
        <translation>%1 gesamt: %2</translation>
    </message>
    <message>
        <source>Showing %1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>Shares in every view are of what the filters pass.</source>
        <translation>Anteile beziehen sich in jeder Ansicht auf das, was die Filter durchlassen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>User &amp;Code Only</source>
        <translation>Nur &amp;User-Code</translation>
    </message>
    <message>
        <source>Wit&amp;hout Instructions of a Class</source>
        <translation>O&amp;hne Instruktionen einer Klasse</translation>
    </message>
    <message>
        <source>skid not corrected</source>
        <translation>Skid nicht korrigiert</translation>
    </message>
    <message>
        <source>Samples count for the instruction that perf reported.</source>
        <translation>Samples zählen für die Instruktion, die perf gemeldet hat.</translation>
    </message>
</context>
<context>
    <name>pclens::FindingList</name>
    <message>
        <source>Try: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Goes to the line, and marks the instructions that are the evidence.</source>
        <translation>Geht zur Zeile und markiert die Instruktionen, die der Beleg sind.</translation>
    </message>
</context>
<context>
    <name>pclens::FlameView</name>
    <message>
        <source>Stacks:</source>
        <translation>Stacks:</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Top-down</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Farbe:</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Click to zoom, double-click for the code</source>
        <translation>Klick zoomt, Doppelklick zeigt den Code</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
</context>
<context>
    <name>pclens::FormulaEdit</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
</context>
<context>
    <name>pclens::GraphView</name>
    <message>
        <source>Whole Program</source>
        <translation>Ganzes Programm</translation>
    </message>
    <message>
        <source>Shows the costliest functions in place of those around the selected one</source>
        <translation>Zeigt die teuersten Funktionen statt derer um die ausgewählte</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Farbe:</translation>
    </message>
    <message>
        <source>Double-click a box or an arrow to go there</source>
        <translation>Ein Doppelklick auf einen Kasten oder Pfeil führt dorthin</translation>
    </message>
    <message>
        <source>&amp;Go to Call Site</source>
        <translation>Zur Aufrufstelle &amp;gehen</translation>
    </message>
    <message>
        <source>C&amp;entre on Function</source>
        <translation>Auf Funktion z&amp;entrieren</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
</context>
<context>
    <name>pclens::ListingWidget</name>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>source code</comment>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Only the baseline&apos;s source has this line.</source>
        <translation>Nur der Quelltext der Basis hat diese Zeile.</translation>
    </message>
</context>
<context>
    <name>pclens::MainWindow</name>
    <message>
        <source>Still reading lines and instructions. Until then, inlined functions count as their callers.</source>
        <translation>Zeilen und Instruktionen werden noch gelesen. Bis dahin zählen Inline-Funktionen zu ihren Aufrufern.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Readin&amp;g Options…</source>
        <translation>Lese&amp;optionen…</translation>
    </message>
    <message>
        <source>R&amp;ecord…</source>
        <translation>&amp;Aufzeichnen…</translation>
    </message>
    <message>
        <source>P&amp;lan Counters…</source>
        <translation>Zähler &amp;planen…</translation>
    </message>
    <message>
        <source>&amp;Save Session</source>
        <translation>Sitzung &amp;speichern</translation>
    </message>
    <message>
        <source>Save Session &amp;As…</source>
        <translation>Sitzung speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Keep Source Files in the Session</source>
        <translation>&amp;Quelldateien in der Sitzung behalten</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>Bi&amp;ld exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Table as CSV…</source>
        <translation>&amp;Tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export Report as &amp;HTML or Markdown…</source>
        <translation>Bericht als &amp;HTML oder Markdown exportieren…</translation>
    </message>
    <message>
        <source>Export Stacks as pprof or &amp;Folded…</source>
        <translation>Stacks als pprof oder &amp;gefaltet exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy Rows or Picture</source>
        <translation>Zeilen oder Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>Auswahl &amp;aufheben</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Hide or Show All &amp;Panels</source>
        <translation>Alle &amp;Bereiche aus- oder einblenden</translation>
    </message>
    <message>
        <source>&amp;Metrics</source>
        <translation>&amp;Metriken</translation>
    </message>
    <message>
        <source>Ne&amp;xt Metric</source>
        <translation>Nä&amp;chste Metrik</translation>
    </message>
    <message>
        <source>Show &amp;Inlined Functions</source>
        <translation>&amp;Inline-Funktionen zeigen</translation>
    </message>
    <message>
        <source>Correct for &amp;Skid</source>
        <translation>&amp;Skid korrigieren</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>Type a &amp;Filter</source>
        <translation>&amp;Filter eingeben</translation>
    </message>
    <message>
        <source>&amp;Remove All Filters</source>
        <translation>Alle Filter &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About pclens</source>
        <translation>Über pclens</translation>
    </message>
    <message>
        <source>&lt;b&gt;pclens %1&lt;/b&gt;&lt;p&gt;A viewer for PC-sampled profiles.&lt;p&gt;It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>&lt;b&gt;pclens %1&lt;/b&gt;&lt;p&gt;Ein Betrachter für PC-Sampling-Profile.&lt;p&gt;Es ist freie Software unter der GNU General Public License, Version 3 oder neuer, und kommt ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>&amp;About pclens</source>
        <translation>Über &amp;pclens</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>The metric that views are ordered and sized by</source>
        <translation>Die Metrik, nach der die Ansichten sortieren und skalieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search names (Ctrl+F)</source>
        <translation>Namen suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Open an E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>Fenster s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>%1 Panel</source>
        <translation>Bereich %1</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Open a Baseline…</source>
        <translation>Basis öffnen…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>Choose the Current Metric</source>
        <translation>Aktuelle Metrik wählen</translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation>Metrik:</translation>
    </message>
    <message>
        <source>Baseline:</source>
        <translation>Basis:</translation>
    </message>
    <message>
        <source>The runs that every view shows the change from</source>
        <translation>Die Läufe, gegenüber denen jede Ansicht die Änderung zeigt</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no baseline</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Record Aga&amp;in</source>
        <translation>&amp;Erneut aufzeichnen</translation>
    </message>
    <message>
        <source>Charge Cost to M&amp;y Code</source>
        <translation>Kosten &amp;meinem Code zurechnen</translation>
    </message>
    <message>
        <source>&amp;What Is My Code…</source>
        <translation>&amp;Was ist mein Code…</translation>
    </message>
    <message>
        <source>Show the Runs</source>
        <translation>Läufe zeigen</translation>
    </message>
</context>
<context>
    <name>pclens::MetricChoice</name>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
</context>
<context>
    <name>pclens::MetricEditor</name>
    <message>
        <source>reads memory</source>
        <translation>liest Speicher</translation>
    </message>
    <message>
        <source>writes memory</source>
        <translation>schreibt Speicher</translation>
    </message>
    <message>
        <source>load or store</source>
        <translation>Load oder Store</translation>
    </message>
    <message>
        <source>floating-point arithmetic</source>
        <translation>Gleitkommaarithmetik</translation>
    </message>
    <message>
        <source>integer arithmetic or logic</source>
        <translation>Ganzzahlarithmetik oder Logik</translation>
    </message>
    <message>
        <source>works on several lanes</source>
        <translation>arbeitet auf mehreren Lanes</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>springt</translation>
    </message>
    <message>
        <source>calls a function</source>
        <translation>ruft eine Funktion auf</translation>
    </message>
    <message>
        <source>returns from one</source>
        <translation>kehrt aus einer zurück</translation>
    </message>
    <message>
        <source>division or square root</source>
        <translation>Division oder Quadratwurzel</translation>
    </message>
    <message>
        <source>locked or exclusive access</source>
        <translation>atomarer Zugriff</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>nichts davon</translation>
    </message>
    <message>
        <source>its bytes are missing</source>
        <translation>ihre Bytes fehlen</translation>
    </message>
    <message>
        <source>ran in the kernel</source>
        <translation>lief im Kernel</translation>
    </message>
    <message>
        <source>ran in user mode</source>
        <translation>lief im User-Modus</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>New Metric</source>
        <translation>Neue Metrik</translation>
    </message>
    <message>
        <source>Edit Metric</source>
        <translation>Metrik bearbeiten</translation>
    </message>
    <message>
        <source>Type, or click events, classes and operators below</source>
        <translation>Tippen oder unten Ereignisse, Klassen und Operatoren anklicken</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Formula:</source>
        <translation>&amp;Formel:</translation>
    </message>
    <message>
        <source>Event or metric</source>
        <translation>Ereignis oder Metrik</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Nur in</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Open a bracket</source>
        <translation>Klammer öffnen</translation>
    </message>
    <message>
        <source>Close a bracket</source>
        <translation>Klammer schließen</translation>
    </message>
    <message>
        <source>Per 1,000</source>
        <translation>Pro 1.000</translation>
    </message>
    <message>
        <source>Multiply the whole formula by 1,000</source>
        <translation>Die ganze Formel mit 1.000 multiplizieren</translation>
    </message>
    <message>
        <source>Share of Total</source>
        <translation>Anteil an Summe</translation>
    </message>
    <message>
        <source>Divide the whole formula by its total over all rows</source>
        <translation>Die ganze Formel durch ihre Summe über alle Zeilen teilen</translation>
    </message>
    <message>
        <source>A name is made of letters, digits, _, . and hyphens between them, and is not a number.</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern, _, . und Bindestrichen dazwischen und ist keine Zahl.</translation>
    </message>
    <message>
        <source>An event is already called %1.</source>
        <translation>Ein Ereignis heißt bereits %1.</translation>
    </message>
    <message>
        <source>Another metric is already called %1.</source>
        <translation>Eine andere Metrik heißt bereits %1.</translation>
    </message>
    <message>
        <source>What the word stands for.</source>
        <translation>Wofür das Wort steht.</translation>
    </message>
    <message>
        <source>Click one to put it into the formula.</source>
        <translation>Ein Klick setzt es in die Formel ein.</translation>
    </message>
    <message>
        <source>Click a class to count only the samples of such instructions.</source>
        <translation>Klicken Sie auf eine Klasse, um nur die Samples solcher Instruktionen zu zählen.</translation>
    </message>
    <message>
        <source>Overall: %1 (95%: %2).</source>
        <translation>Gesamt: %1 (95%: %2).</translation>
    </message>
    <message>
        <source>Overall: %1.</source>
        <translation>Gesamt: %1.</translation>
    </message>
    <message>
        <source>Period check: %1.</source>
        <translation>Periodenprüfung: %1.</translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation>Nativer Name: %1</translation>
    </message>
</context>
<context>
    <name>pclens::MetricsPanel</name>
    <message>
        <source>&amp;New Metric…</source>
        <translation>&amp;Neue Metrik…</translation>
    </message>
    <message>
        <source>&amp;Edit Metric…</source>
        <translation>Metrik &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Remove Metric</source>
        <translation>Metrik &amp;entfernen</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Derived metrics</source>
        <translation>Abgeleitete Metriken</translation>
    </message>
    <message>
        <source>sums</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>Periode %1</translation>
    </message>
    <message>
        <source>As recorded, before any filter. The period is how much one sample stands for.</source>
        <translation>Wie aufgezeichnet, vor jedem Filter. Die Periode gibt an, für wie viel ein Sample steht.</translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation>Nativer Name: %1</translation>
    </message>
    <message>
        <source>%1 selects %2</source>
        <translation>%1 wählt %2</translation>
    </message>
    <message>
        <source>Built in: %1</source>
        <translation>Vordefiniert: %1</translation>
    </message>
    <message>
        <source>A tick gives a metric a column in the tables. The current one is bold.</source>
        <translation>Ein Haken gibt einer Metrik eine Spalte in den Tabellen. Die aktuelle ist fett.</translation>
    </message>
    <message>
        <source>Click New, or tick one below</source>
        <translation>„Neu“ oder unten anhaken</translation>
    </message>
    <message>
        <source>%1, a count</source>
        <comment>how many samples; the event has no unit</comment>
        <translation>%1, eine Anzahl</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <comment>how many samples, and the unit</comment>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>The period check: whether all samples have the same period.</source>
        <translation>Die Periodenprüfung: ob alle Samples dieselbe Periode haben.</translation>
    </message>
</context>
<context>
    <name>pclens::MixBar</name>
    <message>
        <source>Instruction mix</source>
        <translation>Instruktionsmix</translation>
    </message>
</context>
<context>
    <name>pclens::MixSection</name>
    <message>
        <source>⚠ Correcting for skid changes this mix: %1</source>
        <translation>⚠ Die Skid-Korrektur ändert diesen Mix: %1</translation>
    </message>
    <message>
        <source>Instruction mix of %1, with skid</source>
        <translation>Instruktionsmix von %1, mit Skid</translation>
    </message>
    <message>
        <source>Instruction mix of %1</source>
        <translation>Instruktionsmix von %1</translation>
    </message>
</context>
<context>
    <name>pclens::NeighboursView</name>
    <message>
        <source>Callers</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>Aufgerufene</translation>
    </message>
    <message>
        <source>Select a function to see who calls it and what it calls.
Double-click one of those to go there.</source>
        <translation>Wählen Sie eine Funktion, um zu sehen, wer sie aufruft und was sie aufruft.
Ein Doppelklick auf eine davon führt dorthin.</translation>
    </message>
</context>
<context>
    <name>pclens::NotesPanel</name>
    <message>
        <source>Select a function or a line, or drag over the timeline, then add a note. Ctrl+B sets a bookmark.</source>
        <translation>Wählen Sie eine Funktion oder Zeile oder ziehen Sie über die Zeitleiste, und fügen Sie dann eine Notiz hinzu. Strg+B setzt ein Lesezeichen.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>pclens::PlannerDialog</name>
    <message>
        <source>The NMI &amp;watchdog takes a counter</source>
        <translation>Der NMI-&amp;Watchdog belegt einen Zähler</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>Auf&amp;zeichnen…</translation>
    </message>
    <message>
        <source>Plan Counters</source>
        <translation>Zähler planen</translation>
    </message>
    <message>
        <source>Ra&amp;tios</source>
        <translation>Verhäl&amp;tnisse</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>&amp;Ereignisse</translation>
    </message>
    <message>
        <source>%1 (this machine)</source>
        <translation>%1 (dieser Rechner)</translation>
    </message>
    <message>
        <source>All that it can count</source>
        <translation>So viele wie möglich</translation>
    </message>
    <message>
        <source>Small virtual machines often have fewer counters than their CPU.</source>
        <translation>Kleine virtuelle Maschinen haben oft weniger Zähler als ihre CPU.</translation>
    </message>
    <message>
        <source>C&amp;PU:</source>
        <translation>C&amp;PU:</translation>
    </message>
    <message>
        <source>Events in a &amp;group:</source>
        <translation>Ereignisse je &amp;Gruppe:</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>Zeitanteil</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the perf stat command</source>
        <translation>Den Befehl perf stat kopieren</translation>
    </message>
    <message>
        <source>Copy the perf record command</source>
        <translation>Den Befehl perf record kopieren</translation>
    </message>
    <message>
        <source>To cou&amp;nt:</source>
        <translation>Zum Zähle&amp;n:</translation>
    </message>
    <message>
        <source>To &amp;sample:</source>
        <translation>Zum Sa&amp;mpeln:</translation>
    </message>
    <message>
        <source>Tick the ratios or the events that you want.</source>
        <translation>Haken Sie die gewünschten Verhältnisse oder Ereignisse an.</translation>
    </message>
    <message>
        <source>Searching for the fewest groups…</source>
        <translation>Suche nach den wenigsten Gruppen…</translation>
    </message>
    <message>
        <source>Groups: %1, proven to be the fewest.</source>
        <translation>Gruppen: %1, nachweislich das Minimum.</translation>
    </message>
    <message>
        <source>Groups: %1, perhaps not the fewest.</source>
        <translation>Gruppen: %1, vielleicht nicht das Minimum.</translation>
    </message>
    <message>
        <source>Group %1 on %2</source>
        <translation>Gruppe %1 auf %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>This plan is for another CPU. Copy a command and run it there.</source>
        <translation>Dieser Plan gilt für eine andere CPU. Kopieren Sie einen Befehl und führen Sie ihn dort aus.</translation>
    </message>
    <message>
        <source>The events of a group are counted together, so their ratios are exact.</source>
        <translation>Die Ereignisse einer Gruppe werden zusammen gezählt, daher sind ihre Verhältnisse exakt.</translation>
    </message>
    <message>
        <source>Groups that need the same counters take turns.</source>
        <translation>Gruppen, die dieselben Zähler brauchen, wechseln sich ab.</translation>
    </message>
</context>
<context>
    <name>pclens::PlotView</name>
    <message>
        <source>The arrow keys select, and Return opens. + and - zoom, Shift with an arrow key pans, and 0 shows all again.</source>
        <translation>Die Pfeiltasten wählen aus, die Eingabetaste öffnet. + und - zoomen, Umschalt mit einer Pfeiltaste verschiebt, und 0 zeigt wieder alles.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
</context>
<context>
    <name>pclens::ProfileView</name>
    <message>
        <source>Tree: module to instruction</source>
        <translation>Baum: Modul bis Instruktion</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Zeilen:</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>Inklusiv</translation>
    </message>
    <message>
        <source>A row&apos;s figures also count the functions that it calls.</source>
        <translation>Die Werte einer Zeile zählen auch die Funktionen mit, die sie aufruft.</translation>
    </message>
</context>
<context>
    <name>pclens::PruneControl</name>
    <message>
        <source>Thread start and join, barrier and queue set-up</source>
        <translation>Thread-Start und -Join, Einrichten von Barrieren und Queues</translation>
    </message>
    <message>
        <source>Lock and I/O functions that never waited or moved a byte</source>
        <translation>Sperr- und E/A-Funktionen, die nie warteten oder ein Byte übertrugen</translation>
    </message>
    <message>
        <source>Folds the smallest rows of tables, trees and the flame graph into one, as long as no thread loses more than this of any metric.</source>
        <translation>Fasst die kleinsten Zeilen von Tabellen, Bäumen und Flame-Graph zu einer zusammen, solange kein Thread von einer Metrik mehr als dies verliert.</translation>
    </message>
    <message>
        <source>Pruning budget</source>
        <translation>Budget fürs Ausdünnen</translation>
    </message>
    <message>
        <source>Prune: %1%</source>
        <translation>Ausdünnen: %1%</translation>
    </message>
    <message>
        <source>The most that a thread may lose</source>
        <translation>Was ein Thread höchstens verlieren darf</translation>
    </message>
    <message>
        <source>Time and other metrics:</source>
        <translation>Zeit und andere Metriken:</translation>
    </message>
    <message>
        <source>I/O calls:</source>
        <translation>E/A-Aufrufe:</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>ebenso</translation>
    </message>
    <message>
        <source>I/O bytes:</source>
        <translation>E/A-Bytes:</translation>
    </message>
    <message>
        <source>Fold these first, within those budgets</source>
        <translation>Diese zuerst zusammenfassen, im Rahmen der Budgets</translation>
    </message>
    <message>
        <source>Mean time per call below:</source>
        <translation>Mittlere Zeit je Aufruf unter:</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Needs call stacks with off-cpu or io-bytes.</source>
        <translation>Braucht Aufruf-Stacks mit off-cpu oder io-bytes.</translation>
    </message>
    <message>
        <source>Needs a clock, and calls counted by io-calls or a probe.</source>
        <translation>Braucht eine Uhr und Aufrufe, die io-calls oder eine Probe zählt.</translation>
    </message>
    <message>
        <source>Prune: off</source>
        <translation>Ausdünnen: aus</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
</context>
<context>
    <name>pclens::RatioPicker</name>
    <message>
        <source>Ratios</source>
        <translation>Verhältnisse</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Warns</source>
        <translation>Warnt</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Search ratios</source>
        <translation>Verhältnisse suchen</translation>
    </message>
    <message>
        <source>Your own, like: miss_rate = branch-misses / branches</source>
        <translation>Eigenes, etwa: miss_rate = branch-misses / branches</translation>
    </message>
    <message>
        <source>&amp;Untick All</source>
        <translation>Alle a&amp;bwählen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport Ticked…</source>
        <translation>Auswahl e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Added here</source>
        <translation>Hier hinzugefügt</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Vordefiniert</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Höher ist besser.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Write a name, an equals sign and a formula.</source>
        <translation>Schreiben Sie einen Namen, ein Gleichheitszeichen und eine Formel.</translation>
    </message>
    <message>
        <source>To have it offered for your recordings, export it and import that file.</source>
        <translation>Damit es für Ihre Aufzeichnungen angeboten wird, exportieren Sie es und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>Import Ratio Set</source>
        <translation>Verhältnissatz importieren</translation>
    </message>
    <message>
        <source>Export Ratio Set</source>
        <translation>Verhältnissatz exportieren</translation>
    </message>
    <message>
        <source>Ratio sets (*.json)</source>
        <translation>Verhältnissätze (*.json)</translation>
    </message>
    <message>
        <source>The set is kept as %1. Its ratios are for other CPUs.</source>
        <translation>Der Satz ist als %1 gespeichert. Seine Verhältnisse gelten für andere CPUs.</translation>
    </message>
    <message>
        <source>The set is kept as %1.</source>
        <translation>Der Satz ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Tick the ratios to record.</source>
        <translation>Haken Sie die aufzuzeichnenden Verhältnisse an.</translation>
    </message>
    <message>
        <source>What the ratio is given in. PKI is per 1,000 instructions, and PKC per 1,000 cycles.</source>
        <translation>Die Einheit des Verhältnisses. PKI heißt pro 1.000 Instruktionen, PKC pro 1.000 Zyklen.</translation>
    </message>
    <message>
        <source>Values past this level are marked.</source>
        <translation>Werte jenseits dieser Schwelle werden markiert.</translation>
    </message>
    <message>
        <source>What the ratio tells. Point at one for its formula.</source>
        <translation>Was das Verhältnis aussagt. Zeigen Sie auf eines, um seine Formel zu sehen.</translation>
    </message>
</context>
<context>
    <name>pclens::RecordAgain</name>
    <message>
        <source>Record %1 More Runs</source>
        <translation>%1 weitere Läufe aufzeichnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The recording cannot be opened.</source>
        <translation>Die Aufzeichnung lässt sich nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>pclens::RecordDialog</name>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Aufzeichnen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>The output of the program and of perf appears here.</source>
        <translation>Hier erscheint die Ausgabe des Programms und von perf.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>perf did not start: %1</source>
        <translation>perf ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>Recording for %1 s…</source>
        <translation>Aufzeichnung läuft seit %1 s…</translation>
    </message>
    <message>
        <source>Cannot record: %1</source>
        <translation>Aufzeichnen nicht möglich: %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it with the new recording?</source>
        <translation>%1 existiert bereits. Durch die neue Aufzeichnung ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Waiting for perf to finish its file…</source>
        <translation>perf schließt seine Datei noch ab…</translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation>%1 aufgezeichnet.</translation>
    </message>
    <message>
        <source>Force &amp;Stop</source>
        <translation>&amp;Stopp erzwingen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Recording run %1 of %2 for %3 s…</source>
        <translation>Lauf %1 von %2 wird seit %3 s aufgezeichnet…</translation>
    </message>
    <message>
        <source>Check the command, which may come from the file. Record runs it, and writes a new file beside the output.</source>
        <translation>Prüfen Sie den Befehl, der aus der Datei stammen kann. „Aufzeichnen“ führt ihn aus und schreibt eine neue Datei neben die Ausgabe.</translation>
    </message>
    <message>
        <source>The command did not end well, so %1 is not compared.</source>
        <translation>Der Befehl endete nicht ordnungsgemäß, daher wird %1 nicht verglichen.</translation>
    </message>
</context>
<context>
    <name>pclens::RecordForm</name>
    <message>
        <source>Also record where threads &amp;wait</source>
        <translation>Auch aufzeichnen, wo Threads &amp;warten</translation>
    </message>
    <message>
        <source>Count each CPU &amp;apart</source>
        <translation>&amp;Jede CPU einzeln zählen</translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation>A&amp;usgabe:</translation>
    </message>
    <message>
        <source>Choose Where to Record</source>
        <translation>Ziel der Aufzeichnung wählen</translation>
    </message>
    <message>
        <source>Launch a program</source>
        <translation>Ein Programm starten</translation>
    </message>
    <message>
        <source>Attach to a running process</source>
        <translation>An einen laufenden Prozess anhängen</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>Das ganze System</translation>
    </message>
    <message>
        <source>./program arguments</source>
        <translation>./programm argumente</translation>
    </message>
    <message>
        <source>A process id, or part of its command</source>
        <translation>Eine Prozess-ID oder ein Teil des Befehls</translation>
    </message>
    <message>
        <source>Until it is stopped</source>
        <translation>Bis zum Stopp</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>&amp;Befehl:</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>Pro&amp;cess:</source>
        <translation>P&amp;rozess:</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>&amp;Dauer:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Sample: find where in the code events happen</source>
        <translation>Sampeln: finden, wo im Code Ereignisse auftreten</translation>
    </message>
    <message>
        <source>Count: follow exact ratios over time</source>
        <translation>Zählen: exakte Verhältnisse im Zeitverlauf verfolgen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Frame pointers: small, if the code keeps them</source>
        <translation>Frame-Pointer: klein, wenn der Code sie behält</translation>
    </message>
    <message>
        <source>DWARF: works for any code, in larger files</source>
        <translation>DWARF: für jeden Code, mit größeren Dateien</translation>
    </message>
    <message>
        <source>LBR: needs a recent Intel CPU</source>
        <translation>LBR: braucht eine neuere Intel-CPU</translation>
    </message>
    <message>
        <source>&amp;Plan…</source>
        <translation>&amp;Planen…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the usual events</source>
        <translation>Zu den üblichen Ereignissen zurückkehren</translation>
    </message>
    <message>
        <source>Met&amp;hod:</source>
        <translation>&amp;Methode:</translation>
    </message>
    <message>
        <source>Events:</source>
        <translation>Ereignisse:</translation>
    </message>
    <message>
        <source>Stac&amp;ks:</source>
        <translation>Stac&amp;ks:</translation>
    </message>
    <message>
        <source>Fre&amp;quency:</source>
        <translation>Fre&amp;quenz:</translation>
    </message>
    <message>
        <source>Off-CPU:</source>
        <translation>Off-CPU:</translation>
    </message>
    <message>
        <source>&amp;Interval:</source>
        <translation>&amp;Intervall:</translation>
    </message>
    <message>
        <source>CPUs:</source>
        <translation>CPUs:</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>%1 in the folder</source>
        <translation>%1 im Ordner</translation>
    </message>
    <message>
        <source>The usual ratios for this CPU</source>
        <translation>Die üblichen Verhältnisse für diese CPU</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>samples a second</source>
        <translation>Samples pro Sekunde</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
</context>
<context>
    <name>pclens::Recovery</name>
    <message numerus="yes">
        <source>%Ln metric(s)</source>
        <translation>
            <numerusform>%Ln Metrik</numerusform>
            <numerusform>%Ln Metriken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln filter(s)</source>
        <translation>
            <numerusform>%Ln Filter</numerusform>
            <numerusform>%Ln Filter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Notiz</numerusform>
            <numerusform>%Ln Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Res&amp;tore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Your unsaved work would not survive a crash: %1</source>
        <translation>Ihre ungespeicherte Arbeit würde einen Absturz nicht überstehen: %1</translation>
    </message>
    <message>
        <source>pclens ended with unsaved work on %1: %2.</source>
        <translation>pclens endete mit ungespeicherter Arbeit an %1: %2.</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln compared run(s)</source>
        <translation>
            <numerusform>%Ln verglichener Lauf</numerusform>
            <numerusform>%Ln verglichene Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>The runs cannot be restored.</source>
        <translation>Die Läufe lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Open a profile, then choose Restore to apply the work to it.</source>
        <translation>Öffnen Sie ein Profil und wählen Sie dann „Wiederherstellen“, um die Arbeit darauf anzuwenden.</translation>
    </message>
</context>
<context>
    <name>pclens::RunsPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Add Runs…</source>
        <translation>Läufe hinzufügen…</translation>
    </message>
    <message>
        <source>Add Repeats…</source>
        <translation>Wiederholungen…</translation>
    </message>
    <message>
        <source>Add Open Profile</source>
        <translation>Offenes Profil</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Add Runs</source>
        <translation>Läufe hinzufügen</translation>
    </message>
    <message>
        <source>Add Repeats of %1</source>
        <translation>Wiederholungen von %1 hinzufügen</translation>
    </message>
    <message>
        <source>judged</source>
        <translation>beurteilt</translation>
    </message>
    <message>
        <source>shown beside</source>
        <translation>daneben gezeigt</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Runs with the same label are repeats.</source>
        <translation>Läufe mit gleichem Label sind Wiederholungen.</translation>
    </message>
    <message>
        <source>The first label is the baseline, and the last is judged against it.</source>
        <translation>Das erste Label ist die Basis, und das letzte wird daran gemessen.</translation>
    </message>
    <message>
        <source>The file that the run was read from.</source>
        <translation>Die Datei, aus der der Lauf gelesen wurde.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>How many requests or iterations the run did. Costs are compared per unit.</source>
        <translation>Wie viele Anfragen oder Iterationen der Lauf erledigt hat. Kosten werden pro Einheit verglichen.</translation>
    </message>
    <message>
        <source>Work…</source>
        <translation>Arbeit…</translation>
    </message>
    <message>
        <source>The requests or iterations in each run of this label, or the path of this run&apos;s benchmark JSON.
Leave it empty to compare whole runs.</source>
        <translation>Die Anfragen oder Iterationen in jedem Lauf dieses Labels, oder der Pfad zum Benchmark-JSON dieses Laufs.
Lassen Sie das Feld leer, um ganze Läufe zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>pclens::SelectionPanel</name>
    <message>
        <source>Filter to This</source>
        <translation>Nur dies</translation>
    </message>
    <message>
        <source>Filter Out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Metrics of the selection</source>
        <translation>Metriken der Auswahl</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>Es gibt keine Samples.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Click a row or a bar to look at it alone.</source>
        <translation>Ein Klick auf Zeile oder Balken zeigt Einzelheiten.</translation>
    </message>
    <message>
        <source>no interval</source>
        <translation>kein Intervall</translation>
    </message>
    <message>
        <source>95%: %1, %2</source>
        <translation>95%: %1; %2</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>Aufgerufene</translation>
    </message>
    <message>
        <source>Inclusive: with what it calls</source>
        <translation>Inklusiv: samt Aufgerufenem</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a kind of row, and its module</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>95%: %1</source>
        <translation>95%: %1</translation>
    </message>
    <message>
        <source>Self: without its calls</source>
        <translation>Exklusiv: ohne ihre Aufrufe</translation>
    </message>
</context>
<context>
    <name>pclens::SeriesTables</name>
    <message>
        <source>Series</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Bins</translation>
    </message>
    <message>
        <source>Select the series to draw. Ctrl+click or Ctrl+Space adds one.</source>
        <translation>Wählen Sie die darzustellenden Reihen. Strg+Klick oder Strg+Leertaste fügt eine hinzu.</translation>
    </message>
</context>
<context>
    <name>pclens::SharingView</name>
    <message>
        <source>Cache Lines</source>
        <translation>Cache-Zeilen</translation>
    </message>
    <message>
        <source>Accesses of the cache line</source>
        <translation>Zugriffe auf die Cache-Zeile</translation>
    </message>
    <message>
        <source>No memory sample passes the filters.</source>
        <translation>Kein Speicher-Sample passiert die Filter.</translation>
    </message>
    <message>
        <source>Accesses of the cache line %1</source>
        <translation>Zugriffe auf die Cache-Zeile %1</translation>
    </message>
</context>
<context>
    <name>pclens::SheetModel</name>
    <message>
        <source>rough</source>
        <comment>a figure whose error is larger than itself</comment>
        <translation>grob</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Änderung: %1</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95%-Intervall: %1</translation>
    </message>
    <message>
        <source>Ratio: %1 (95% interval: %2)</source>
        <translation>Faktor: %1 (95%-Intervall: %2)</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>Urteil: %1</translation>
    </message>
    <message>
        <source>at depth %1</source>
        <translation>in Tiefe %1</translation>
    </message>
    <message>
        <source>There is no measure of its noise, no value to compare, or no amount of work.</source>
        <translation>Es fehlt ein Maß für das Rauschen, ein Wert zum Vergleichen oder die Arbeitsmenge.</translation>
    </message>
    <message>
        <source>Noise, a busy machine or different call counts could explain this change.</source>
        <translation>Rauschen, ein ausgelasteter Rechner oder andere Aufrufzahlen könnten diese Änderung erklären.</translation>
    </message>
</context>
<context>
    <name>pclens::SheetView</name>
    <message>
        <source>Further rows are left out.</source>
        <translation>Weitere Zeilen sind ausgelassen.</translation>
    </message>
    <message>
        <source>Further columns are left out.</source>
        <translation>Weitere Spalten sind ausgelassen.</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>Zeilen &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>pclens::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Open a Profile…</source>
        <translation>Profil ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>Auf&amp;zeichnen…</translation>
    </message>
    <message>
        <source>See where a program&apos;s time goes, why, and how far to trust each number.</source>
        <translation>Sehen Sie, wo die Zeit eines Programms bleibt, warum, und wie verlässlich jede Zahl ist.</translation>
    </message>
    <message>
        <source>Open ./&amp;perf.data (%1, recorded %2)</source>
        <translation>./&amp;perf.data öffnen (%1, aufgezeichnet %2)</translation>
    </message>
    <message>
        <source>T&amp;utorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Or record from a terminal, and drop the file here</source>
        <translation>Oder im Terminal aufzeichnen und die Datei hierher ziehen</translation>
    </message>
</context>
<context>
    <name>pclens::StatesView</name>
    <message>
        <source>Pools:</source>
        <translation>Pools:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Zusammengefasst</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Follow the Waker</source>
        <translation>Dem Wecker folgen</translation>
    </message>
    <message>
        <source>Go to what the waking thread had been waiting for</source>
        <translation>Zu dem gehen, worauf der weckende Thread gewartet hatte</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>Kein Sample passiert die Filter.</translation>
    </message>
    <message>
        <source>Double-click a pool to unfold it</source>
        <translation>Ein Doppelklick zeigt die Threads eines Pools einzeln</translation>
    </message>
    <message>
        <source>%1 had not been waiting: see what it ran below</source>
        <translation>%1 hatte nicht gewartet: unten steht, was lief</translation>
    </message>
    <message>
        <source>The wheel zooms. Click a wait to see who ended it</source>
        <translation>Das Mausrad zoomt. Ein Klick auf ein Warten zeigt, wer es beendet hat</translation>
    </message>
    <message>
        <source>The wheel zooms. To see who ended each wait, record with Off-CPU</source>
        <translation>Das Mausrad zoomt. Wer das Warten beendet hat, zeigt eine Aufzeichnung mit Off-CPU</translation>
    </message>
    <message>
        <source>Threads show only around their samples. For waits, record with Off-CPU</source>
        <translation>Threads erscheinen nur um ihre Samples herum. Das Warten zeigt eine Aufzeichnung mit Off-CPU</translation>
    </message>
</context>
<context>
    <name>pclens::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pclens::SummaryView</name>
    <message>
        <source>The largest sums of %1</source>
        <translation>Die größten Summen von %1</translation>
    </message>
    <message>
        <source>The most values of %1</source>
        <translation>Die meisten Werte von %1</translation>
    </message>
    <message>
        <source>The functions with the most samples of %1</source>
        <translation>Die Funktionen mit den meisten Samples von %1</translation>
    </message>
    <message>
        <source>Ratios past their warning level</source>
        <translation>Verhältnisse jenseits ihrer Warnschwelle</translation>
    </message>
    <message>
        <source>Top lines</source>
        <translation>Top-Zeilen</translation>
    </message>
    <message>
        <source>What another recording could show</source>
        <translation>Was eine andere Aufzeichnung zeigen könnte</translation>
    </message>
    <message>
        <source>Top functions</source>
        <translation>Top-Funktionen</translation>
    </message>
    <message>
        <source>Double-click a function to see its code.</source>
        <translation>Ein Doppelklick auf eine Funktion zeigt ihren Code.</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Of the whole run, from its first sample to its last, whatever the filters. CPU and waiting time are sums over the threads.</source>
        <translation>Für den ganzen Lauf, vom ersten bis zum letzten Sample, unabhängig von den Filtern. CPU- und Wartezeit sind Summen über die Threads.</translation>
    </message>
    <message>
        <source>Nothing was lost or guessed. %1</source>
        <translation>Nichts ging verloren oder wurde geraten. %1</translation>
    </message>
    <message>
        <source>Top functions by %1, without their calls</source>
        <translation>Wichtigste Funktionen nach %1, ohne ihre Aufrufe</translation>
    </message>
</context>
<context>
    <name>pclens::TablePage</name>
    <message>
        <source>Show:</source>
        <translation>Zeigen:</translation>
    </message>
    <message>
        <source>Value and share</source>
        <translation>Wert und Anteil</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Anzahl der Werte</translation>
    </message>
    <message>
        <source>%1 of %2 shown; no thread lost more than %3%</source>
        <translation>%2, davon %1 gezeigt; kein Thread verlor mehr als %3%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>No match among what the filters pass</source>
        <translation>Kein Treffer in dem, was die Filter durchlassen</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Inclusive %1 by %2</source>
        <translation>%1 inklusiv nach %2</translation>
    </message>
    <message>
        <source>Top-down call tree of %1</source>
        <translation>Top-down-Aufrufbaum von %1</translation>
    </message>
    <message>
        <source>Bottom-up call tree of %1</source>
        <translation>Bottom-up-Aufrufbaum von %1</translation>
    </message>
    <message>
        <source>Only the names that contain “%1”</source>
        <translation>Nur die Namen, die „%1“ enthalten</translation>
    </message>
</context>
<context>
    <name>pclens::TableView</name>
    <message>
        <source>Expand &amp;Hot Path</source>
        <translation>&amp;Heißen Pfad öffnen</translation>
    </message>
    <message>
        <source>&amp;Go to Call Site</source>
        <translation>Zur Aufrufstelle &amp;gehen</translation>
    </message>
</context>
<context>
    <name>pclens::TimelineView</name>
    <message>
        <source>Tracks:</source>
        <translation>Spuren:</translation>
    </message>
    <message>
        <source>Span:</source>
        <translation>Bereich:</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Filtered time</source>
        <translation>Gefilterte Zeit</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>Kein Sample kommt durch die Filter.</translation>
    </message>
    <message>
        <source>+ and - narrow and widen the time range, Left and Right move it, and Home removes it. Up and Down select a track, and Return filters to it.</source>
        <translation>+ und - verengen und erweitern den Zeitbereich, Links und Rechts verschieben ihn, und Pos1 entfernt ihn. Auf und Ab wählen eine Spur, und Eingabe filtert danach.</translation>
    </message>
    <message>
        <source>A counter file&apos;s timeline is in the Charts tab: drag over a chart there to filter by time.</source>
        <translation>Die Zeitleiste einer Zählerdatei ist im Tab Diagramme: Ziehen Sie dort über ein Diagramm, um nach Zeit zu filtern.</translation>
    </message>
    <message>
        <source>Drag to filter · %1 · %2</source>
        <translation>Zum Filtern ziehen · %1 · %2</translation>
    </message>
    <message>
        <source>Write a Note on %1…</source>
        <translation>Notiz zu %1 schreiben…</translation>
    </message>
    <message>
        <source>Show the Whole &amp;Run</source>
        <translation>&amp;Ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>pclens::View</name>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>The recording has no samples. Record for longer or at a higher rate.</source>
        <translation>Die Aufzeichnung hat keine Samples. Zeichnen Sie länger oder mit höherer Rate auf.</translation>
    </message>
    <message>
        <source>The file has no values.</source>
        <translation>Die Datei hat keine Werte.</translation>
    </message>
    <message>
        <source>No sample counts towards this metric.</source>
        <translation>Kein Sample zählt zu dieser Metrik.</translation>
    </message>
    <message>
        <source>Nothing counts towards this metric.</source>
        <translation>Nichts zählt zu dieser Metrik.</translation>
    </message>
    <message>
        <source>No sample passes the filters. Remove one above, or undo.</source>
        <translation>Kein Sample kommt durch die Filter. Entfernen Sie oben einen oder machen Sie den Schritt rückgängig.</translation>
    </message>
    <message>
        <source>Nothing passes the filters. Remove one above, or undo.</source>
        <translation>Nichts kommt durch die Filter. Entfernen Sie oben einen oder machen Sie den Schritt rückgängig.</translation>
    </message>
</context>
<context>
    <name>pclens::WaitsView</name>
    <message>
        <source>Who waits for whom</source>
        <translation>Wer auf wen wartet</translation>
    </message>
    <message>
        <source>Double-click for the line that waits</source>
        <translation>Doppelklick für die wartende Zeile</translation>
    </message>
    <message>
        <source>Show the Waker&apos;s Code</source>
        <translation>Code des Weckers zeigen</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>Kein Sample passiert die Filter.</translation>
    </message>
</context>
<context>
    <name>pclens::Workbench</name>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Where the time went, and whether to trust the profile</source>
        <translation>Wo die Zeit blieb und ob dem Profil zu trauen ist</translation>
    </message>
    <message>
        <source>Self cost by function, line, instruction, thread and more</source>
        <translation>Exklusive Kosten nach Funktion, Zeile, Instruktion, Thread und mehr</translation>
    </message>
    <message>
        <source>Call trees, callers and callees</source>
        <translation>Aufrufbäume, Aufrufer und Aufgerufene</translation>
    </message>
    <message>
        <source>A flame graph of the call stacks</source>
        <translation>Ein Flame-Graph der Aufruf-Stacks</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The selected function&apos;s source and assembly</source>
        <translation>Quelltext und Assembler der gewählten Funktion</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>How evenly threads, ranks or files share the cost</source>
        <translation>Wie gleichmäßig sich die Kosten auf Threads, Ranks oder Dateien verteilen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>What changed between runs</source>
        <translation>Was sich zwischen Läufen geändert hat</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>What each function costs, and who calls it</source>
        <translation>Was jede Funktion kostet und wer sie aufruft</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Call Tree</source>
        <translation>Aufrufbaum</translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation>Flame-Graph</translation>
    </message>
    <message>
        <source>Call Graph</source>
        <translation>Aufrufgraph</translation>
    </message>
    <message>
        <source>Functions as boxes, and their calls as arrows</source>
        <translation>Funktionen als Kästen, ihre Aufrufe als Pfeile</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>What each thread did when, and how evenly they share the cost</source>
        <translation>Was jeder Thread wann tat und wie gleichmäßig sich die Kosten verteilen</translation>
    </message>
    <message>
        <source>A track for each thread, process or CPU</source>
        <translation>Eine Spur für jeden Thread, jeden Prozess oder jede CPU</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Ratios, histograms, distributions and the instruction mix</source>
        <translation>Verhältnisse, Histogramme, Verteilungen und der Instruktionsmix</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>When each thread ran and waited, and its flame chart</source>
        <translation>Wann jeder Thread lief und wartete, und sein Flame-Chart</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Who waits for whom</source>
        <translation>Wer auf wen wartet</translation>
    </message>
    <message>
        <source>Cache Lines</source>
        <translation>Cache-Zeilen</translation>
    </message>
    <message>
        <source>Which threads read and write the same cache line</source>
        <translation>Welche Threads dieselbe Cache-Zeile lesen und schreiben</translation>
    </message>
</context>
</TS>
