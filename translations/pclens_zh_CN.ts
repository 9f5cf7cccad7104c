<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ChartDrawing</name>
    <message>
        <source>Seconds from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds from the first sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>, %1 of them thinly sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; %1 more without a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each click selects the next of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution of %1 per %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction mix of %1 over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction mix of %1 per %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 largest of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some events were badly multiplexed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value for each interval or run that was counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The band is the 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whiskers are 95% intervals; pale bars rest on few samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes have skid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;: %2, or %3 of this bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComparePictures</name>
    <message>
        <source>threshold %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CounterSheet</name>
    <message>
        <source>run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counted for under %1 of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>few samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot for each interval or run, and CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot for each function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey line: the overall ratio. Red line: the warning level. Hollow: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value for each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pale stripe: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey: not counted, or divided by 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey: no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The band is the 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count with perf stat -a -A for a row per CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with --sample-cpu for a row per CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where cells are too small to draw, the worst shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest to highest of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Picture Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DistributionSheet</name>
    <message>
        <source>Where values crowd, a band spans them and the line is their mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No values to draw</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DistributionTables</name>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Std</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population&apos;s standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geomean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geometric mean of the positive values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max of the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest value without the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric on the sums: a total, or a ratio of totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centre of the first fullest bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values in that bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each bin would hold if all held the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places that should have a value, and have none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are thinly sampled or badly multiplexed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DistributionText</name>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cumulative distribution of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of %1 in run order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place in the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share at or above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share at or below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of 0 or less, which a logarithmic axis leaves out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values skipped at the start: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps without a value: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are thinly sampled or badly multiplexed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series not drawn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoomed in, with bins to match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoomed in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Drawings</name>
    <message>
        <source>worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same, or not sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest changes per call · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest changes · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perhaps worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perhaps better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widths are the larger of the costs before and after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels that do not fit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differential flame graph of %1: %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pprof, with the shown metrics (*.pb.gz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded stacks of the current metric (*.folded)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Flames</name>
    <message>
        <source>Inverted flame graph of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame graph of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, coloured by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: half its share or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in proportion to the width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twice or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as overall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels that do not fit at this height: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>No filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collapse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrected for skid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inlined functions count as their callers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Reading Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights&apos; common divisor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timings to &amp;skip in each series:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip timings &amp;up to a line with:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decimal mark of tables:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Period of folded stacks:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 readings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectionActions</name>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter to &amp;This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter This &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foc&amp;us on Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drop Stacks with Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge Function into Caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;llapse Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or Remove &amp;Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write a Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Selections</name>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collapse recursion of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln module(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln function(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln process(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) of labels</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slice(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every sample has the same period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events have different periods. Values are weighted by period and so are right, but sample counts do not compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period varies, as it does in frequency mode. Each sample is weighted by its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event matches, so there is no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values have no period: they are exact, or sums of an unknown number of samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value: a divisor is 0, or no event matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of what the filters pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 95% interval has no bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no sampling interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few samples to rely on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period check: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The runs differ in their numbers of calls, so a total is only called slower or faster if it is so at the baseline&apos;s numbers too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two series called %2. Give them different names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise comes from the repeats: each run counts as one measurement, however many calls it has. Two runs a label show only large changes; three or more do much better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise comes from each row&apos;s calls: one run cannot show run-to-run noise. Give a label several runs to measure that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>std/mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added (within noise)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed (within noise)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3, inclusive: %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3: %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows past %L1×: %2 slower, %3 faster, %4 unsure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond noise: %1 added, %2 removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total went from %L1 to %L2, which is within the threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total went from %L1 to %L2, which is slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total went from %L1 to %L2, which is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total went from %L1 to %L2, which is past the threshold but not sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines are matched by number, so an edit makes those after it differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare by function if the source has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher is said to be better for %2, which is not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the name of the compared metric or column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no call stacks, which a flame graph needs. Record with perf record -g or --call-graph dwarf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise is the sampling error alone: one run cannot show run-to-run noise. Give a label several runs to measure that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise is the sampling variance times a dispersion of %L1, pooled over the rows from the repeats, and more where large rows scatter more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise is the sampling error: no row has enough samples for the repeats to show run-to-run noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole runs vary by %L1, and a change must stand out from that too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise comes from the repeats: the values are exact, and each run is one measurement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no measure of noise: the values are exact, and one run cannot show run-to-run noise. Give a label several runs to get verdicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs recorded different events: %2 has %3, and %4 has %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record all runs with the same options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs were made on different CPUs: %2 on %3, and %4 on %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change may come from the machine rather than the program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs have different commands: %2 ran &apos;%3&apos;, and %4 ran &apos;%5&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are absolute, so make sure that they did the same work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is given more than once under %3, which makes noise look too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record each repeat anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 holds %1 runs of one command, and each counts as a repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no sample of %3, so all its values are 0 or missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it was recorded to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the runs too, but not compared: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one with --metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is compared without %3, so work that moved to another kind of core looks like a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare their sum with --metric %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs were sampled at different rates, so their numbers of samples do not compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare what the samples stand for, with --metric %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no samples to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks the events for %2. It has: %3. Choose a metric that all the runs have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events of %1 have other units in %2 than in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%t2) and %3 (%t4) do not compare: runs must all be sampled profiles, all exact profiles, all counter files or all timings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison needs runs under two labels or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is in %3 in one run and has no unit in another. Give it a unit in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is in %3, which does not convert to the %4 of the other runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is %L3, past its warning level of %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Counters tab shows when and where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is %L3 overall, but past its warning level of %L4 in %1 of %5 intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These timings do not say when they were taken. The Distribution tab shows them in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of a name and a count are read as folded stacks, which have no times. If these are measurements, put a header above them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no samples with times. Record with perf record -T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no values for %3: the values of %4 (%5) and of %6 (%7) do not pair up row by row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula needs a value of each of its columns in every row. Names affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no values: those of %3 (%4) and of %5 (%6) do not pair up row by row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula needs a value of each of its columns in every row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no values: both %3 and %4 have empty cells, so their values do not pair up row by row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in or remove those rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No series matches %1; add * to match a part of a name. The series are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded stacks cannot hold some characters of a name, such as &apos;;&apos;. Names changed: %1, as in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write pprof to keep them as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input holds calls but no stacks. The stacks written are estimates, and the file cannot say so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a session to keep that mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample passes the filters, so the file holds none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds counts without stacks, so it can only be saved as a session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no metric to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric %1 does not add up over stacks, and other tools would add it up. Write the metrics that it is made of, or save a session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric %1 has no value in this profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding up samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of the metric %1 are too large to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON that starts on line %2 breaks off. Only the benchmarks that are whole were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the benchmarks finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that failed and have no time: %1. The first is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that were skipped and have no time: %1. The first is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are missing, not finite or in an unknown unit were left out: %1. The first is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmarks for which the file holds only statistics, so that their mean stands as one value without any spread: %1. The first is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the file with every run in it: for Google Benchmark, without --benchmark_report_aggregates_only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that did not exit with status 0, and whose times are included: %1. The first is of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command that fails may end early. Run hyperfine without --ignore-failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU&apos;s frequency was free to change, which adds noise to the times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the performance governor while measuring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON nests more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is damaged: %1. If the program prints into it, write it to a file of its own with --benchmark_out or --export-json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: --skip-until needs a log or a table. For JSON, use --skip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is larger than the %2 MiB that a benchmark&apos;s JSON may have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the benchmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds no times. Every benchmark failed or was skipped, or none was run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the JSON breaks off before any benchmark has a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its times are missing, are not JSON numbers, or have an unknown unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading costs and calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating call stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds calls between pairs of functions, not stacks. Self cost, inclusive cost and direct callers and callees are as recorded, but how cost divides over longer paths is estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callgrind&apos;s --separate-callers=N records longer paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions that call each other in a cycle, and whose inclusive cost, callers and callees are therefore estimated: %1. The costliest is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their self cost is exact. Callgrind&apos;s --separate-callers=N breaks cycles up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions that cost less than the calls to them claim: %1. The most is missing in %2: %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference is left out of their callers&apos; inclusive cost, so that none exceeds the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file defines %2 by a formula, which is not applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it as a metric: %2=%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is version %1 of the Callgrind format, and pclens reads version 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event %1 is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positions can only be instr, bb and line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References to names that the file never gave are shown as [unknown]: %1, starting at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the start of the file is not missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that are not in Callgrind&apos;s format were skipped: %1, starting at line %2. Cost that follows such a line may be charged to the wrong place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the file is whole and holds nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends at line %2 without its totals, so it was cut short and functions are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check for a full disk, and run Valgrind again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last line has no line end. If the file was cut short there, cost is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %2 gives a total of %3 for %4, but the cost lines before it add up to %5, which is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the file is whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the costs add up to more than 62 bits can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends without an &quot;events:&quot; line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the calls form too many long paths to be turned into stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded stacks do not say how many samples were taken. The intervals assume that one sample weighs %2, the weights&apos; greatest common divisor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a sample weighs more, the intervals are too narrow: give its weight with --period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights are fractional or too large to tell the number of samples, so there are no intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the weight of one sample with --period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some weights are negative, as in a difference of profiles, so there are no intervals and shares can exceed 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the two profiles and compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every line ends in two numbers, as for a differential flame graph. The second is taken as the weight, and the first as part of the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that do not end in a space and a weight were skipped: %1, starting at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the file is whole and holds nothing but stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last line has no line end. If the file was cut short there, that line&apos;s weight is too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: looks like folded stacks, but no line ends in a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HPCToolkit databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gperftools CPU profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callgrind and Cachegrind output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oneDNN verbose logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON of Google Benchmark and hyperfine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf script text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf stat output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folded stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables of measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%t1, %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is in no format that pclens reads. It reads %t2 and its own sessions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile is cut short or damaged at byte %2. Only what comes before that is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the program exit normally, or call ProfilerStop(), so that the profile is finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile does not list the program&apos;s mappings, so its addresses have no modules or names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let pprof add them: pprof -proto PROGRAM PROFILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record for longer, or raise CPUPROFILE_FREQUENCY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is larger than 2 GiB, the most that pclens reads in this format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the header of this gperftools profile is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gperftools CPU profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 is too small for its fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 does not fit in its list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 has the number of another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged: its names overlap, as at byte %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged: the structures at byte %1 are too small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged or cut short: what should be at byte %1 lies outside the file or its section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is only a part of an HPCToolkit database. Open the folder that hpcprof wrote, or its meta.db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is not the profile.db of an HPCToolkit database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is of HPCToolkit&apos;s format %2, and pclens reads format 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the values are in a file profile.db beside it, which is missing or cannot be read. Open the whole folder that hpcprof wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics that have no inclusive values were left out: %1, starting with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use hpcviewer for those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics that are zero everywhere are not listed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database holds sums without the number of samples behind them, so there are no intervals. Small values may rest on a single sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged: the metric at byte %1 has the number of another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads whose values in %2 are cut off or damaged were left out: %1 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run hpcprof again on the measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contexts that cost less than what they contain, and so have a negative cost of their own: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that meta.db and profile.db are whole and come from one run of hpcprof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged: the thread at byte %1 has too many identifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls whose lines are damaged were skipped: %1, from line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads or processes that print at once can mix their lines. Give each process a log of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log ends in the middle of line %2, so the time of the last call may have lost digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the program finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors that oneDNN reported: %1, from line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of a graph partition includes that of its primitives, so totals count it twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one kind, with the filter module=&quot;graph:*&quot; or its opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oneDNN verbose log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no call in this oneDNN log can be read. Give it as the program wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the oneDNN log holds no calls. Run the program with ONEDNN_VERBOSE=1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a perf.data file: it does not start with PERFILE2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged at byte 8: no perf.data header has the size %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends at byte %2, inside its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged at byte 16: its events cannot have the size %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends at byte %2, before the end of its list of events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading processes and mappings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recorder could not keep up, so cost is missing. Samples and other records lost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with a larger buffer (perf record -m 16M) or at a lower rate (-F or -c).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel paused sampling because the rate was too high, so cost is missing. Pauses: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record at a lower rate (-F or -c), or raise kernel.perf_event_max_sample_rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is cut short or damaged at byte %2. Only what comes before that is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the file again, or record again with enough disk space and nothing else writing to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged records were skipped: %1, starting near byte %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the file again, or record again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The description of the run is cut short or damaged at byte %2, so event names and build ids may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf record was killed or is still running, so the last samples and the build ids are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop perf record with Ctrl+C or SIGTERM, and wait for it to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record for longer or at a higher rate (-F or -c), and check that the event occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples that belong to none of the recording&apos;s events were skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file may be damaged. Copy it again, or record again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 was sampled by frequency without periods, so its values do not count events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record without --no-period, or with a fixed period (-c).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording holds a hardware trace (such as Intel PT or Arm SPE), which pclens does not decode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the trace into samples with perf inject --itrace, and open the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file comes from perf stat record: it holds counts, which are not shown, and no samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the counts with perf stat report, or record samples with perf record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the header of a recording made with --threads. Its samples are in the files beside it, which are not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record without --threads, or join the files with perf inject -i FOLDER -o FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User stacks were recorded as deferred call chains, and are not shown. Self cost is not affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with --call-graph fp or --call-graph dwarf, without defer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because only %2 bytes of each were recorded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with --call-graph dwarf,SIZE and a larger size, up to 65528.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because the recorded build of %2 was not found: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at a copy, or unpack the output of perf archive into ~/.debug.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because code in %2 has neither unwind tables nor a frame pointer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with -fasynchronous-unwind-tables, install the debug package, or have the JIT compiler keep frame pointers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because the recorded memory does not lead to them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This happens during an exec, at stack pages that were never touched and on alternate signal stacks. If there are many, try --call-graph fp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks that lack their user callers because only dumps of 64-bit code on x86-64 and AArch64, with its registers, are unwound: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build with -fno-omit-frame-pointer and record with --call-graph fp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks that reach the kernel&apos;s limit of %2 frames, and so may lack their outer callers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise kernel.perf_event_max_stack, and record with --call-graph fp,DEPTH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks that fill the processor&apos;s %2 branch records, and so may lack their outer callers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with --call-graph fp or --call-graph dwarf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jitdump file %2 was not found, or is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it beside the recording, or point --sysroot or --debug-path at a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jitdump file %2 is older than the recorded process, and is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point --sysroot at a copy of the right one, or record again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jitdump file %2 is cut short or damaged at byte %3, so code that was made after that has no name or a wrong one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the program end normally, so that it finishes the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JIT code is named after the last function at its address, which may be wrong. Jitdump files whose clock is not the recording&apos;s: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with perf record -k mono.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no off-cpu metric, because the recording does not show when waits ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with --switch-events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits that count in off-cpu as [unknown], because no sample shows where they began: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with -g -e context-switches/period=1/ --switch-events. With -F, sched:sched_switch samples only some switches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits that are left out of off-cpu because records were lost that may have ended them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with a larger buffer (perf record -m 16M). With --sample-cpu a loss affects fewer waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits that are left out of off-cpu because the recording does not show when they ended: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with --switch-events, on all CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads whose last wait is left out of off-cpu because they did not run again in the recording: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If one of them matters, record until it wakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only some CPUs were recorded, so off-cpu includes any time that threads ran on the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record without -C, or keep the threads on those CPUs with taskset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls of sendmmsg or recvmmsg whose bytes are missing from io-bytes, because they return a number of messages: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use io-calls for such code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 describes no event up to byte %2: it is cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: it claims more than %2 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short or damaged: the event at byte %2 has ids outside the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that are neither samples nor frames were skipped: %1, starting at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep perf script&apos;s standard error out of the file, and print the same fields for all events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is cut short in line %2, so the last sample is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run perf script again with enough disk space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text gives no periods for %2, so each sample counts as 1. If it was sampled by frequency, that skews the shares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run perf script with -F +period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text does not tell some of the recording&apos;s events apart, so %2 is the sum of several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the perf.data itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text has more than %1 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that are not perf stat&apos;s, or are damaged, were skipped: %1, from line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use perf stat -o FILE to keep its output apart from the program&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counts are means over repeated runs (perf stat -r).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine could not count these events, so they have no value: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A virtual machine needs a virtual PMU for hardware events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some readings of %2 were not counted, and are gaps: %1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either the program slept, or the event got no counter: count fewer events, or use longer intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Badly multiplexed: %2 had a counter for as little as %3 of the time, and perf scaled the counts up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count fewer events in one run; pclens plan packs them into the fewest groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings of an event that is in several groups were left out where one of them is missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds %1 runs. Totals are over all of them, laid end to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals add up %1 cgroups, so one that lies inside another counts twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is listed as a thread; filter by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: has more than %2 pairs of an interval and a CPU or thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its times add up to more than a century</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: has more than %2 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds no counts. Run perf stat without --metric-only and --topdown, and let it finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile does not say how many samples are behind %2, so there are no intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some values of %2 are negative, as in a difference of profiles, so there are no intervals and shares can exceed 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged samples were skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locations, functions, mappings or names are damaged or missing, and are shown as unknown: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile asks for some frames to be dropped, such as an allocator&apos;s. They are shown all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge such a function into its caller to charge the caller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this pprof profile is cut short or damaged at byte %2, and what comes before that does not say what was measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that are not numbers were left out: %1, from line %2: &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct them, or empty them if there is no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that have no value in the column &quot;%2&quot;: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that do not fit the table were skipped: %1, from line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each row a cell for every column, quote cells that hold the separator, and start remarks with #.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines above the table were skipped: %1, from line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that sum up the others were left out: %1, from line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row, on line %2, is the sum of those above it, and was read as a measurement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is a total, remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;%2&quot; holds dates or times of day, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %2 was taken for the header, although it holds numbers: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is a row, put a header above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commas between digits were read as parts of numbers, as on line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they separate columns, put a header with a name for each column above them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points were read as decimal points, although they could group thousands, as on line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which with --decimal point or --decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another table starts here, under &quot;%1&quot;. Put each table in a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than &quot;%2&quot; on line %3. Correct one of them, or choose with --decimal point or --decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or a thousands separator, and no other number tells which. Choose with --decimal point or --decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &quot;%1&quot; a comma could be part of a number or separate two columns. Add a header row, or choose with --decimal point or --decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more cells than the header on line %2. Name every column, and if numbers hold commas, quote them or separate the cells with semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the table holds no numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values skipped as warm-up, up to %2 from the start of each series: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series that have no value left after the warm-up: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip fewer values, or measure for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All up to line %1, which holds &quot;%2&quot;, was skipped as warm-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no line holds &quot;%2&quot;, so the warm-up never ends. Check the text of --skip-until.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no value is left after the warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compressed data of %2 breaks off at byte %3, so all that followed is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the file again, and see that its disk was not full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows the compressed data of %2, from byte %3, is not compressed and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the compressed data is damaged at or before byte %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: unpacks to more than %2 MiB, too much for its size. If that is right, unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the compressed data breaks off at byte %2, before anything can be unpacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: starts as UTF-16, but is not at byte %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifying instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files ran different builds of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions add up by name, but an address or a line may mean different code in each. To look at those, filter by source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found in only %1 of the %3 files: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other files add nothing to that, so ratios and balances that use it mislead. Filter by source to leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files sampled %2 at different periods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sample is weighted by its period, so values are right, but sample counts do not compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is exact in some files and sampled in others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All are taken as sampled, so the intervals are wider than they need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files have %2 in more groups than others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with fewer copies lends one to the rest, so values are right, but intervals may be narrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files put their events into different groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where an event has copies, a formula takes their mean rather than the one of its group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 counts the same as %3, and was added to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files give %2 in different units, so %3 is kept apart from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each file&apos;s times count from its own first sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal times in two files need not be the same moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter files are laid end to end, as runs are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts add up, and so do durations: a rate is the files&apos; mean, not their sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files come from %1 hosts, whose CPUs of equal number share a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel code is named only by build id. Merge a session of each host to keep all their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded on another architecture than %3, and so named only by build id: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert each file to a session first, and merge those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call stacks in %2, so callers get no cost from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self cost is right; filter by source for inclusive cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No times in %2, so the timeline and filters on time leave those samples out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The serious warnings are about %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one of those alone to see its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further warnings of the same kinds, not listed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file alone to see all of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counter readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %t2 and %3 holds %t4, which do not add up. Open them one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: with this file the times add up to centuries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula has more than %1 parts or %2 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circular reference: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a mistake at %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a function. There are: min, max, abs, sqrt, log, total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes two or more values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an event, a number or &apos;(&apos;, not %t1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PC filter needs an event before it, not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1: %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;%1&apos;, not %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name with &apos;:&apos; needs double quotes, like &quot;cycles:u&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %t1; is an operator missing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no value: no event matches %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events here are: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To subtract, put spaces around the minus sign. The events here are: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events of %2 were sampled at different periods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values are right, since each sample is weighted by its period, but its sample counts do not compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 adds up different units: %t3 and %t4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow its metric filter, or make it two metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 adds up %3 and %4, which count some events twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the full name of one of them, in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no value: %3 was never counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no value: counts do not say where in the code they arose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To filter by %3, sample with perf record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 combines %3 and %4, which were not counted at the same times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only if the program was steady. Put both in one group; pclens plan does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number or a range like 1..3, not %t1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range %t1 ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a PC filter. There are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a PC filter such as load or function=&quot;main&quot;, not %t1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name or a glob in double quotes, not %t1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ratio set was left out: %t2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the file or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;better&apos; is &apos;lower&apos; or &apos;higher&apos;, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name has only letters, digits, &apos;_&apos;, &apos;.&apos; and hyphens between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a set&apos;s name has only letters, digits, &apos;_&apos; and hyphens between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ratio %1: %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set has no ratios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is too large for a ratio set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generic perf events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nowhere to keep %1: set HOME or XDG_CONFIG_HOME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a module or a PC has no entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a function has no module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame has no function or file, or comes before its call site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a location has no PC or no frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a routine is out of order, or has no module or lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event&apos;s columns differ in length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample&apos;s weight is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sum of samples has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample has no stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample has no thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the intervals do not follow each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event&apos;s places are out of order or not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event&apos;s readings are out of order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PC has no module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stack has no PC, or comes before its parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a thread has no process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a process comes from no known file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a loss names a thread that is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no CPU that pclens knows. It knows: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor cycles, at the speed at which the core ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles of a reference clock that frequency scaling does not change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles of the bus clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions that ran to completion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache accesses, usually of the last level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache misses, usually of the last level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch instructions that ran to completion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which no instruction was ready to be issued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which instructions waited for data or an execution unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time on a CPU, by a timer of that CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time on a CPU, by a timer of the running task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses to pages that were not mapped yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults that needed no disk access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults that had to read from disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that a thread was taken off its CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that a thread was moved to another CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time that a thread spent off the CPU, at the stack where it left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System calls of the read and write families</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes that system calls of the read and write families moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel offers no hardware counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on the virtual machine&apos;s PMU (QEMU: -cpu host,pmu=on), or use an instance type that has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events that you may not open: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run: sudo sysctl kernel.perf_event_paranoid=0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generic hardware events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel software events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (as on %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %2, the event %3 is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas can use either name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A balance takes two or more of %t2, and here the number is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open several files together, take another of source, process and thread, or remove a filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this profile matches %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glob must match the whole name; add * to match a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction classes have skid: %2 is reported a little after the instruction that caused it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct for skid (--skid previous), or record a precise event such as cycles:pp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples of %2 were moved to the previous instruction to make up for skid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is an estimate; a precise event such as cycles:pp needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call paths are estimates: the input has the cost of each call from one function to another, but no whole stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self cost is exact. A function that has several callers is taken to behave alike for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has negative values, as the difference of two profiles has, so there are no intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares are of the net total and can pass 100%. Flame graphs show only what grew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many combinations of threads, CPUs and times to tell apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>atomic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>branch, call, return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no samples to plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no metric to plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has no times. Plot by function, or record with perf record -T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An instruction mix takes one metric that adds up, such as an event; not a ratio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts do not say where in the code they arose. Plot a ratio by time, CPU or thread, or sample with perf record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile from perf record has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input does not say which program or library its code is in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf.data and perf script text do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code has a source file or line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines need addresses and a binary built with -g, or an input that lists them, as pprof does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input names its code, but has no addresses or instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf.data has them, and so has Callgrind with --dump-instr=yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sampled instruction could be read, so every class but unknown is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes need the binaries (--sysroot, --debug-path), for x86 or AArch64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has no addresses, so every class but unknown is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input does not tell threads apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input does not tell processes apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open several files together to merge them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here has a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels come from pprof profiles, such as those of Go&apos;s pprof.Do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples do not say which CPU they ran on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with perf record --sample-cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input does not tell CPUs apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf stat -a -A does, and so does perf record --sample-cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples have no times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf.data has them, if need be with perf record -T, and so has perf script text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input does not say when anything happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples have no call stacks, so callers get no cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with perf record -g or --call-graph dwarf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input does not say who called what, so callers get no cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callgrind does, and so does perf record -g.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements have names and values, but no call stacks, lines or instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter file has no functions, stacks, lines or instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts do not say where in the code they arose, so %2 passes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by time, CPU or thread, or sample with perf record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[small]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[thread set-up]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[never waited or moved a byte]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[short calls]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[insignificant]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[more callers: filter to see them]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[total]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[no address]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[no labels]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counters of %t2 are not known; the plan assumes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If perf reports events as not counted, plan with fewer counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is the same event as %3, and is counted only under that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %3 in every formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ran out of time, so fewer groups may be possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is valid. A longer time limit may improve it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot fit: its %2 events (%3) must be counted together, and a group holds %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot fit: its events (%3) need the same counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plan takes at most %1 events of one PMU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no event to count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot fit: it has events of two PMUs, %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no event of the CPU %2, or needs a unit mask; see pclens events --cpu %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel offers no hardware counters, so the timer cpu-clock is recorded in their place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel cannot count %2, which is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratios that need it have no value. pclens events shows what can be counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events of %2 cannot be sampled, and are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count them in the whole system instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events of %2 belong to no process, and are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the whole system to get them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only user mode is recorded, since perf_event_paranoid is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To include the kernel, run: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time off the CPU is recorded without its stacks, since perf_event_paranoid is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To get them, run: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf or the program ended with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording may cover less than you meant it to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 was not replaced (%t4), so the recording is in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf is not installed. On Debian, run: sudo apt install linux-perf. On Ubuntu, run: sudo apt install linux-tools-common linux-tools-$(uname -r)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kernel has no perf events. Use one that was built with CONFIG_PERF_EVENTS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system call perf_event_open is blocked. Start the container with --cap-add PERFMON, or allow the call in its seccomp profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf_event_paranoid is %1, which forbids recording the whole system. Run: sudo sysctl kernel.perf_event_paranoid=0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf_event_paranoid is %1, which forbids recording. Run: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose one thing to record: a command, running processes or the whole system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command is recorded until it ends, so it takes no duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counts per CPU need the whole system to be counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such program, or it may not be run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>process %1 belongs to another user. Record it with sudo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no process %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is no regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or replace it with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan is for %1, whose codes count other things on this machine. Plan for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LBR stacks need hardware counters, which this kernel lacks. Use DWARF stacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no event is left to record. %t1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf recorded nothing and ended with status %1; its output says why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sessions define the metric %2 differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first one&apos;s formula is used: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that is given more than once counts each time, as %2 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is a folder, but no HPCToolkit database, as it has no meta.db. To merge the files in it, give each of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a packed column is malformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list &apos;%1&apos; is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is not a pclens session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is a session of format version %2, from a newer pclens. This one reads up to version %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its checksum does not match, so it was cut short or changed after it was saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the session is damaged: %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot write: %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown word &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is a terminal or a device, not a file or a pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading from the pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file shrank while it was being read, at byte %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot read: %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot write: it is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binaries or debug files that no debuginfod server delivered: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the server of the recording machine&apos;s distribution to DEBUGINFOD_URLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloads from debuginfod that failed: %1. The cause: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check DEBUGINFOD_URLS and the network, or unset the variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libdebuginfod could not be loaded. Files not downloaded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install libdebuginfod, or unset DEBUGINFOD_URLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading from debuginfod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read kernel symbols from %1: %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a copy of /proc/kallsyms: no line holds an address, a type and a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No binary was found for %2, so functions there have no names. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file on disk is not the recorded build of %2: its build id or architecture differs, so its names are not used. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record again, or point --sysroot or --debug-path at the recorded build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a debug file was found for %2, and it does not show where the code lay in the binary, so functions there have no names. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at the binary too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no build id for %2, so names there are wrong if the file has changed since. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link with --build-id; with perf, record with --buildid-mmap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols were stripped from %2, so some functions have no names. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the debug package, or point --debug-path at the debug files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No source lines or inlined functions were found for %2. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile with -g, install the debug package, or point --debug-path at the debug files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .dwo file of %2 was not found, so some inlined functions count as their callers. Samples there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the .dwo files back in the build folder, or beside the binary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code in %2 has no file, as when a JIT compiler made it, and so no names. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the runtime write a perf map or a jitdump file, as with node --perf-prof or python -X perf, and record with -k mono.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is from another host, so this machine&apos;s perf map is not used for %2. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy that host&apos;s /tmp/perf-PID.map under a folder and give it to --sysroot; if the map here is the right one, use --sysroot /.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perf map of %2 was not written while the recording was, so its names may be those of another process with the same id. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete old /tmp/perf-PID.map files and record again, or use a jitdump file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perf map of %2 gives some sampled addresses to several functions, and the last is used, so names may be wrong. Samples there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the runtime write a jitdump file, which has times, and record with -k mono.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recorded kernel&apos;s symbols were not found, so functions in %2 have no names. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --kallsyms a copy of the recording machine&apos;s /proc/kallsyms, or point --debug-path at its vmlinux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every address in %3 is zero, as the kernel hides them from unprivileged users, so functions in %2 have no names. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy /proc/kallsyms as root and give the copy to --kallsyms, or lower kernel.kptr_restrict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no build id for the kernel. Names in %2 are those of the running one, which has the same release and host name. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the kernel was rebuilt since, give --kallsyms a copy of the recorded one&apos;s /proc/kallsyms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording does not say where the kernel was loaded, so names in %2 are wrong if the symbols are from another boot. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --kallsyms a copy of /proc/kallsyms from the boot of the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s symbols do not list %2 at the recorded address, so functions there have no names. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file on disk for %2 has other functions or instructions than the profile says, so it is not used. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile again, or point --sysroot or --debug-path at the build that ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile has no build id for %2. The file on disk fits its names and addresses, but a small change since then could go unnoticed in the instructions. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine code of %2 is not available, so its instruction class is unknown. Samples affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at the binaries; for the kernel that is its vmlinux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot look for symbols in %1: %t2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines, inlined functions and instruction classes have not been read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds no events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot write a temporary file here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is not enough memory for a picture of this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histograms need several values, and %1 has one under each label. Give a label several runs, or compare timings with many calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the chosen metrics is a quotient. Choose one under Metrics, or define one such as a / b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that was counted passes the filters. Remove one above, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every value is skipped. Skip fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No metric has a value. The Overview says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value passes the filters. Remove one above, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shell runs the command, so %1 means nothing. Quote it, or write: sh -c &apos;…&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote in the command is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the command to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a process from the list, or enter its id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has a mistake at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the metric to mend it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Skylake-SP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Skylake to Comet Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Ice Lake-SP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Ice Lake, Tiger Lake and Rocket Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Sapphire Rapids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Granite Rapids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD Zen 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD Zen 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS Graviton2 (Neoverse N1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS Graviton3 (Neoverse V1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS Graviton4 (Neoverse V2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AWS Graviton5 (Neoverse V3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Sandy Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Sandy Bridge-EP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Ivy Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Ivy Bridge-EP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Haswell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Haswell-EP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Broadwell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel Broadwell-EP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD Zen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD Zen 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm CMN mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 data cache fills from any source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction and data requests that missed the level 2 cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches that missed both instruction TLBs, for any page size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 data TLB misses, for any page size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses that missed both data TLBs, for any page size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which dispatch waited for registers, the load or store queue, the branch buffer or the floating-point unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which dispatch waited for integer schedulers 0 to 2 or the retire queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 instruction cache refills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 instruction TLB refills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 data cache refills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 data cache accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 data TLB refills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly or not at all, speculative ones too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predictable branches, speculative ones too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data memory accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 instruction cache accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 2 cache accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 2 cache refills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations issued, speculative ones too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches that ran to completion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrongly predicted branches that ran to completion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which the front end had no operation to issue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which the back end could take no operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data accesses that walked the page tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches that walked the page tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads of the last-level cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads that missed the last-level cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEON operations, speculative ones too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar floating-point operations, speculative ones too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 2 cache refills for instruction fetches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows as the running code is spread over more regions of the address space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which the back end waited for memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVE operations, speculative ones too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicated SVE operations with no active lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicated SVE operations with every lane active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicated SVE operations with some lanes active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVE floating-point operations, per 128 bits of vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEON and scalar floating-point operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-byte flits that the I/O bridges received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-byte flits that the I/O bridges sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses of the system cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses to the system cache and the snoop filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evictions from the snoop filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests that a memory controller asked to have sent again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests to the memory controllers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snoops sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast TLB and cache maintenance operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barriers that wait for broadcast maintenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast TLB invalidations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast branch predictor invalidations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by physical address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by virtual address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-byte transfers of memory traffic between sockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles per instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of cache accesses that missed, usually of the last level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of loads that missed the level 1 data cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 data cache misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of fetches that missed the level 1 instruction cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 instruction cache misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of last-level cache loads that missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last-level cache misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of branches that were predicted wrongly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrongly predicted branches per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of loads that missed the data TLB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data TLB misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of instruction TLB look-ups that missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction TLB misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults per millisecond on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of cycles in which no instruction was ready to be issued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of cycles in which instructions waited for data or an execution unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated by Valgrind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rough model: 1 cycle per instruction, 10 per level 1 miss or wrong prediction, 100 per last-level miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated cycles per instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of stores that missed the level 1 data cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of all loads and stores that missed the level 1 data cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of all loads and stores that missed every cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of all instruction fetches that missed every cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of indirect branches whose target was predicted wrongly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share by instruction class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that read memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that write memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that read or write memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in floating-point arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in integer arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in vector instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in divisions and square roots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in atomic instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cost that is in the kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost by instruction class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in instructions that read memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in instructions that write memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in instructions that read or write memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in floating-point arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in integer arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in vector instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in divisions and square roots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost in atomic instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intel cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 2 cache misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 3 cache misses per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data that the cores read from memory, estimated from level 3 misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which the front end had nothing to issue, per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which the back end could take no more work, per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Issue slots lost because the back end could take no more work, per 1,000 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches that walked the page tables, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loads that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loads that walked the page tables, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores that walked the page tables, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar single-precision operations per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-precision operations in 128-bit vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-precision operations in 256-bit vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single-precision operations in 512-bit vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar double-precision operations per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-precision operations in 128-bit vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-precision operations in 256-bit vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-precision operations in 512-bit vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD Zen cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches that missed the level 2 cache, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 data cache fills from local memory, without level 2 prefetches, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data that the cores read from local memory, without level 2 prefetches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles spent waiting for registers, load and store queues or the floating-point unit, per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles spent waiting for integer schedulers or the retire queue, per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch slots lost because the back end could take no more work, per 1,000 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data accesses that missed the first TLB, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data accesses that walked the page tables, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neoverse cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads that missed the system cache, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 2 misses times the system cache&apos;s miss rate, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How widely the running code is spread over the address space, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which the back end waited for memory, per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches that missed the first TLB, per 1,000 instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEON instructions per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar floating-point instructions per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVE instructions per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVE instructions with no active lane per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVE instructions with every lane active per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVE instructions with some lanes active per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating-point operations in 256-bit SVE vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating-point operations in 128-bit SVE vectors per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEON and scalar floating-point operations per 1,000 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMN mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory traffic; retries make it too high near saturation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory traffic between sockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of memory requests that had to be sent again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of system cache accesses that missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that the snoop filter took from the cores&apos; caches, per 1,000 accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snoops per 1,000 system cache accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data that PCIe devices read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data that PCIe devices wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast TLB and cache maintenance operations per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast TLB invalidations per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast branch predictor invalidations per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by physical address per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by virtual address per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barriers that wait for broadcast maintenance per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context switches per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves of a thread to another CPU per second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens</name>
    <message>
        <source>Series</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::BalanceModel</name>
    <message>
        <source>All %1, over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inclusive %1 of %2, over %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, over %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None has a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 above the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for having no value: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least and most of neighbours; dashed: the mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each one; dashed: the mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many have each value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no samples to test that against noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ by more than sampling noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The differences may be only sampling noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max less mean: what the busiest would save if the work were even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The excess as a part of the mean. One that is dimmed and has a ~ may be sampling noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max at</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::BalanceView</name>
    <message>
        <source>Over:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A balance compares several sources, processes or threads, and here there is %1.

Open the files of several ranks or hosts together, record a program with threads, or remove a filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s values (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::CallsView</name>
    <message>
        <source>Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand Hot Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the tree along its heaviest calls (Ctrl+H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::ChartView</name>
    <message>
        <source>Metric:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::CodeView</name>
    <message>
        <source>Correct for skid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One above the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assembly only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timers and imprecise events are reported a little late. This moves their samples to the previous instruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no line information. Build with -g, or install the debug package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source file %1 is not here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ The source file is newer than the binary, so its lines may not be the ones that ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampled lines that are not in this file: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no assembly, as the input has no addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no assembly: the binary is missing, or no sample fell in its module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighter functions with this code that are not listed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample of this function passes the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::CompareControls</name>
    <message>
        <source>Inclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add, remove, relabel and reorder the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratio past which a change matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare each row&apos;s cost with that of all it calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters on every run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied, as times, threads, CPUs and addresses belong to one run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::CompareView</name>
    <message>
        <source>Add a run to see what got slower, and whether that is real.

The first label is the baseline, and the last is judged against it. Runs that share a label are repeats, which show how much runs vary by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caveats (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample of any run counts towards this metric and passes the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caveats of the Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::ComparisonModel</name>
    <message>
        <source>Change: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio: %1 (95% interval: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this many rows, noise or other numbers of calls could give such a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no measure of its noise, or no value to compare.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::ComparisonTable</name>
    <message>
        <source>Compared rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared figures</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::CounterCanvas</name>
    <message>
        <source>Numerators against denominators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map of CPUs over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters per run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95%: %1 … %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counted for %1 of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the warning level of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to filter by time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::CountersView</name>
    <message>
        <source>Show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Usual Ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event was counted. The Overview says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no samples. Record for longer or at a higher rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geomean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Badly multiplexed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::DistributionCanvas</name>
    <message>
        <source>The wheel or + and - zoom, dragging or the arrow keys pan, and Home shows all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::DistributionView</name>
    <message>
        <source>Show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out this many values at the start of each series of timings, or as many intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Value for Each &amp;CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures of the drawn series (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::Document</name>
    <message>
        <source>Open a Profile or Session, or Several to Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines and instructions cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pclens session (*.pclens)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the file to be written, or cancel that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work on %1 is not saved. Save it as a session?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::EventPicker</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search names, codes and descriptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Only those that open here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing events…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick an event to count it by itself. Select one to read all about it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::FilterBar</name>
    <message>
        <source>Filter </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a filter, like: load and user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;User Code Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kernel Code Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &amp;Instructions of a Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Without Instructions of a Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skid corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples with skid count for the previous instruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no inlined functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlined functions count as part of their callers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing all of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares in every view are of what the filters pass.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::FlameView</name>
    <message>
        <source>Stacks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to zoom, double-click for the code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::FlameWidget</name>
    <message>
        <source>In the function itself: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::FormulaEdit</name>
    <message>
        <source>Column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::ListingModel</name>
    <message>
        <source>%1 in the line&apos;s own instructions, inlined code included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the line and in all that it calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::ListingWidget</name>
    <message>
        <source>Assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::MainWindow</name>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still reading lines and instructions. Until then, inlined functions count as their callers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readin&amp;g Options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ecord…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;lan Counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Session &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Source Files in the Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Table as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Report as &amp;HTML or Markdown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Stacks as pprof or &amp;Folded…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Rows or Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or Show All &amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Inlined Functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct for &amp;Skid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a &amp;Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove All Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About pclens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;pclens %1&lt;/b&gt;&lt;p&gt;A viewer for PC-sampled profiles.&lt;p&gt;It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About pclens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric that views are ordered and sized by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Metric: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search names (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::MetricChoice</name>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::MetricEditor</name>
    <message>
        <source>reads memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writes memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load or store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floating-point arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integer arithmetic or logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>works on several lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returns from one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>division or square root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locked or exclusive access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its bytes are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran in the kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran in user mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, or click events, classes and operators below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Formula:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event or metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per 1,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply the whole formula by 1,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the whole formula by its total over all rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is made of letters, digits, _, . and hyphens between them, and is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event is already called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another metric is already called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (95%: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall: %1%2. Period check: %3.
Native name: %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::MetricsPanel</name>
    <message>
        <source>&amp;New Metric…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Metric…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period check: whether all samples stand for equally much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derived metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet: click New, or tick one below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>period %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As recorded, before any filter. The period is how much one sample stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selects %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::MixBar</name>
    <message>
        <source>Instruction mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to filter to these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No samples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::NeighboursView</name>
    <message>
        <source>Callers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a function to see who calls it and what it calls.
Double-click one of those to go there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::NotesPanel</name>
    <message>
        <source>Select a function or a line, or drag over the timeline, then add a note. Ctrl+B sets a bookmark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::Overview</name>
    <message>
        <source>The largest sums of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most values of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top functions by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The functions with the most samples of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input holds sums rather than samples, so there are no intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each value was measured, not sampled. The Distribution view shows how they vary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are counts, not samples. The Counters view charts them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a figure for its 95% interval; dimmed ones rest on few samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratios past their warning level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a function to see its code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction mix of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was lost or guessed. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::PlannerDialog</name>
    <message>
        <source>The NMI &amp;watchdog takes a counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ra&amp;tios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (this machine)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that it can count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small virtual machines often have fewer counters than their CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;PU:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events in a &amp;group:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the perf stat command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the perf record command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To cou&amp;nt:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;sample:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the ratios or the events that you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching for the fewest groups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups: %1, proven to be the fewest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups: %1, perhaps not the fewest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plan is for another CPU. Copy a command and run it there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::ProfileView</name>
    <message>
        <source>Tree: module to instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::PruneControl</name>
    <message>
        <source>Thread start and join, barrier and queue set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock and I/O functions that never waited or moved a byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds the smallest rows of tables, trees and the flame graph into one, as long as no thread loses more than this of any metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pruning budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prune: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that a thread may lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time and other metrics:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I/O calls:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I/O bytes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold these first, within those budgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean time per call below:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs call stacks with off-cpu or io-bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a clock, and calls counted by io-calls or a probe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prune: off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::RatioPicker</name>
    <message>
        <source>Ratios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search ratios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own, like: miss_rate = branch-misses / branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Untick All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport Ticked…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a name, an equals sign and a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have it offered for your recordings, export it and import that file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Ratio Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Ratio Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio sets (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set is kept as %1. Its ratios are for other CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::RecordDialog</name>
    <message>
        <source>&amp;Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of the program and of perf appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf did not start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording for %1 s…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot record: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Replace it with the new recording?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for perf to finish its file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force &amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::RecordForm</name>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> samples a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also record where threads &amp;wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count each CPU &amp;apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Where to Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach to a running process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>./program arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A process id, or part of its command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro&amp;cess:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample: find where in the code events happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count: follow exact ratios over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame pointers: small, if the code keeps them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DWARF: works for any code, in larger files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LBR: needs a recent Intel CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the usual events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met&amp;hod:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stac&amp;ks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fre&amp;quency:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off-CPU:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Interval:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual ratios for this CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::RunsPanel</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Repeats…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Open Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Repeats of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shown beside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs with the same label are repeats.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::SelectionPanel</name>
    <message>
        <source>Filter to This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics of the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inclusive %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction mix of %1, with skid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction mix of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a row or a bar to look at it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95%: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::SeriesList</name>
    <message>
        <source>Series (Ctrl+click overlays)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metric on the sums: a total, or a ratio of totals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See where a program&apos;s time goes, why, and how far to trust each number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record from a terminal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pclens::TableModel</name>
    <message>
        <source>Called by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self: samples whose PC is in the row itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inclusive: samples with the row anywhere on their stack.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::TablePage</name>
    <message>
        <source>Show:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value and share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 shown; no thread lost more than %3%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pclens::TableView</name>
    <message>
        <source>Expand &amp;Hot Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::TimelineView</name>
    <message>
        <source>Tracks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtered time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter file&apos;s timeline is the Counters view: drag over a chart there to filter by time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; a full bar is %2 of %3 in %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to filter every view; double-click to show the whole run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a Note on %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Whole &amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pclens::View</name>
    <message>
        <source>Updating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no samples. Record for longer or at a higher rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample counts towards this metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing counts towards this metric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample passes the filters. Remove one above, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing passes the filters. Remove one above, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This profile has no call stacks.

Record with  perf record -g  if the program keeps frame pointers,
and otherwise with  perf record --call-graph dwarf</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
