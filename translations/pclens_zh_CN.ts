<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>DiagnosticList</name>
    <message numerus="yes">
        <source>Show %Ln warning(s) about less than %1 of the cost</source>
        <translation>
            <numerusform>显示 %Ln 条涉及不足 %1 开销的警告</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the cost: %2</source>
        <translation>占开销的 %1：%2</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>%1 的预览</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>Some binaries or their debug information are not on this machine. Ask %1 for them? That sends their build ids.</source>
        <translation>本机缺少部分二进制文件或其调试信息。是否向 %1 请求？这会发送它们的 build id。</translation>
    </message>
    <message>
        <source>Do&amp;wnload from Now On</source>
        <translation>今后都下载(&amp;W)</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Stacks and Source</source>
        <translation>调用栈与源代码</translation>
    </message>
    <message>
        <source>Follow the time from a flame graph to a line</source>
        <translation>从火焰图一路追踪到代码行</translation>
    </message>
    <message>
        <source>Cache and Branch Ratios</source>
        <translation>缓存与分支比率</translation>
    </message>
    <message>
        <source>See why a function is slow, from simulated counts</source>
        <translation>通过模拟计数看出函数为何慢</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>优化前后</translation>
    </message>
    <message>
        <source>Tell a real speed-up from noise</source>
        <translation>分辨真正的提速与噪声</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>See what limits each function, from simulated counts</source>
        <translation>根据模拟计数查看各函数受限于什么</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Export Stacks</source>
        <translation>导出调用栈</translation>
    </message>
    <message>
        <source>pprof, with the shown metrics (*.pb.gz)</source>
        <translation>pprof，含所显示的指标 (*.pb.gz)</translation>
    </message>
    <message>
        <source>Folded stacks of the current metric (*.folded)</source>
        <translation>当前指标的折叠栈 (*.folded)</translation>
    </message>
</context>
<context>
    <name>JumpDialog</name>
    <message>
        <source>Go to Anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>Type part of a function, a metric or a command</source>
        <translation>输入函数、指标或命令名称的一部分</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Listing the functions…</source>
        <translation>正在列出函数…</translation>
    </message>
    <message>
        <source>Nothing matches. Functions that the filters remove are not listed.</source>
        <translation>没有匹配项。被筛选掉的函数不会列出。</translation>
    </message>
    <message>
        <source>Return shows a function&apos;s code. Shift+Return only selects it.</source>
        <translation>按回车显示函数的代码，按 Shift+回车仅将其选中。</translation>
    </message>
    <message>
        <source>%1 inclusive</source>
        <translation>%1（含调用）</translation>
    </message>
</context>
<context>
    <name>JumpTargets</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Sort B&amp;y</source>
        <translation>排序依据(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>目录(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Overwrites</name>
    <message>
        <source>Replace File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>Rows that do not fit at this height: %1</source>
        <translation>此高度下放不下的行数：%1</translation>
    </message>
    <message>
        <source>Lines that do not fit at this height: %1</source>
        <translation>此高度下放不下的文字行数：%1</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>A language applies from the next start. German and Chinese are model-translated.</source>
        <translation>语言在下次启动时生效。德语和中文由模型翻译。</translation>
    </message>
    <message>
        <source>Where to look for what is not at its recorded path</source>
        <translation>文件不在录制时的路径下时的查找位置</translation>
    </message>
    <message>
        <source>&amp;Source folders:</source>
        <translation>源代码文件夹(&amp;S)：</translation>
    </message>
    <message>
        <source>Searched for the end of a source file&apos;s path</source>
        <translation>按源文件路径的末尾部分查找</translation>
    </message>
    <message>
        <source>&amp;Binaries and debug files:</source>
        <translation>二进制文件和调试文件(&amp;B)：</translation>
    </message>
    <message>
        <source>Searched by build id and by name</source>
        <translation>按构建 ID 和名称查找</translation>
    </message>
    <message>
        <source>System &amp;root:</source>
        <translation>系统根目录(&amp;R)：</translation>
    </message>
    <message>
        <source>Stands for / of the recording machine</source>
        <translation>代表录制机器的 /</translation>
    </message>
    <message>
        <source>&amp;Kernel symbols:</source>
        <translation>内核符号(&amp;K)：</translation>
    </message>
    <message>
        <source>A copy of its /proc/kallsyms</source>
        <translation>其 /proc/kallsyms 的副本</translation>
    </message>
    <message>
        <source>Separate several folders with a colon.</source>
        <translation>多个文件夹之间用半角冒号分隔。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Servers in &amp;DEBUGINFOD_URLS:</source>
        <translation>DEBUGINFOD_URLS 中的服务器(&amp;D)：</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>Download from them</source>
        <translation>从中下载</translation>
    </message>
    <message>
        <source>Never use them</source>
        <translation>从不使用</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Reading Options</source>
        <translation>读取选项</translation>
    </message>
    <message>
        <source>Find it out</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>点：1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>逗号：1,5</translation>
    </message>
    <message>
        <source>The weights&apos; common divisor</source>
        <translation>权重的公约数</translation>
    </message>
    <message>
        <source>Timings to &amp;skip in each series:</source>
        <translation>每个序列跳过的计时数(&amp;S)：</translation>
    </message>
    <message>
        <source>Skip timings &amp;up to a line with:</source>
        <translation>跳过计时，直到某行包含(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;Decimal mark of tables:</source>
        <translation>表格的小数点符号(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Period of folded stacks:</source>
        <translation>折叠栈的采样周期(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>P&amp;rogram of gmon.out:</source>
        <translation>gmon.out 的程序(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;CPU of counts:</source>
        <translation>计数所用的 CPU(&amp;C)：</translation>
    </message>
</context>
<context>
    <name>Remedies</name>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Reading Options…</source>
        <translation>读取选项…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>录制…</translation>
    </message>
    <message>
        <source>Plan Counters…</source>
        <translation>规划计数器…</translation>
    </message>
    <message>
        <source>New Metric…</source>
        <translation>新建指标…</translation>
    </message>
    <message>
        <source>Choose a Metric</source>
        <translation>选择指标</translation>
    </message>
    <message>
        <source>Correct for Skid</source>
        <translation>校正滑移</translation>
    </message>
    <message>
        <source>Do Not Correct</source>
        <translation>不校正</translation>
    </message>
    <message>
        <source>Hide Inlined Functions</source>
        <translation>隐藏内联函数</translation>
    </message>
    <message>
        <source>Correct for skid, or record a precise event such as cycles:pp.</source>
        <translation>请校正滑移，或录制 cycles:pp 等精确事件。</translation>
    </message>
    <message>
        <source>That is an estimate, which a precise event such as cycles:pp does not need.</source>
        <translation>这是估计值；cycles:pp 等精确事件无需估计。</translation>
    </message>
    <message>
        <source>Hide inlined functions to see whether the caller changed as a whole.</source>
        <translation>隐藏内联函数，即可查看调用者整体是否有变化。</translation>
    </message>
    <message>
        <source>Choose one of them as the metric.</source>
        <translation>请选择其中之一作为指标。</translation>
    </message>
    <message>
        <source>Compare their sum, as a metric with the formula %4.</source>
        <translation>请用公式为 %4 的指标比较它们的总和。</translation>
    </message>
    <message>
        <source>Compare what the samples stand for, with the metric %2.</source>
        <translation>请用指标 %2 比较样本所代表的量。</translation>
    </message>
    <message>
        <source>%1: fits several formats: %t2. Choose one in the reading options.</source>
        <translation>%1：符合多种格式：%t2。请在读取选项中选择一种。</translation>
    </message>
    <message>
        <source>%1: holds nothing in the format %2, which the reading options ask for.</source>
        <translation>%1：不含读取选项所指定的 %2 格式的内容。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 已存在。请另选一个名称。</translation>
    </message>
    <message>
        <source>“System root”</source>
        <translation>“系统根目录”</translation>
    </message>
    <message>
        <source>“Binaries and debug files”</source>
        <translation>“二进制文件和调试文件”</translation>
    </message>
    <message>
        <source>“Kernel symbols”</source>
        <translation>“内核符号”</translation>
    </message>
    <message>
        <source>“Servers in DEBUGINFOD_URLS”</source>
        <translation>“DEBUGINFOD_URLS 中的服务器”</translation>
    </message>
    <message>
        <source>“Format”</source>
        <translation>“格式”</translation>
    </message>
    <message>
        <source>“Period of folded stacks”</source>
        <translation>“折叠栈的采样周期”</translation>
    </message>
    <message>
        <source>“Skip timings up to a line with”</source>
        <translation>“跳过计时，直到某行包含”</translation>
    </message>
    <message>
        <source>“Timings to skip in each series”</source>
        <translation>“每个序列跳过的计时数”</translation>
    </message>
    <message>
        <source>“Decimal mark: Point”</source>
        <translation>“小数点符号：点”</translation>
    </message>
    <message>
        <source>“Decimal mark: Comma”</source>
        <translation>“小数点符号：逗号”</translation>
    </message>
    <message>
        <source>“Plan Counters” for</source>
        <translation>“规划计数器”，CPU 选</translation>
    </message>
    <message>
        <source>“Plan Counters”</source>
        <translation>“规划计数器”</translation>
    </message>
    <message>
        <source>What Is My Code…</source>
        <translation>哪些是我的代码…</translation>
    </message>
    <message>
        <source>Add repeats of both labels to settle it.</source>
        <translation>为两个标签添加重复运行即可确定。</translation>
    </message>
    <message>
        <source>To have them judged, add it to your code.</source>
        <translation>若要评判它们，请把它加入您的代码。</translation>
    </message>
    <message>
        <source>“Work” in the list of runs</source>
        <translation>运行列表中的“工作量”</translation>
    </message>
    <message>
        <source>“Program of gmon.out”</source>
        <translation>“gmon.out 的程序”</translation>
    </message>
    <message>
        <source>“CPU of counts”</source>
        <translation>“计数所用的 CPU”</translation>
    </message>
    <message>
        <source>Add Runs…</source>
        <translation>添加运行…</translation>
    </message>
    <message>
        <source>Show the Runs</source>
        <translation>显示运行</translation>
    </message>
    <message>
        <source>Record it with the default options.</source>
        <translation>请用默认选项录制。</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%1 sample(s)</source>
        <translation>
            <numerusform>%1 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 value(s)</source>
        <translation>
            <numerusform>%1 个值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reading(s)</source>
        <translation>
            <numerusform>%1 个读数</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScopeSwitches</name>
    <message>
        <source>Correct for skid</source>
        <translation>校正滑移</translation>
    </message>
    <message>
        <source>Timers and imprecise events are reported a little late. This moves their samples to the previous instruction.</source>
        <translation>定时器和非精确事件的报告会稍有延迟。此选项把它们的样本移到上一条指令。</translation>
    </message>
    <message>
        <source>Inlined functions</source>
        <translation>内联函数</translation>
    </message>
    <message>
        <source>Gives inlined functions rows of their own. Without this they count as their callers, as in perf report.</source>
        <translation>让内联函数单独成行。否则它们计入其调用者，与 perf report 相同。</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>我的代码</translation>
    </message>
    <message>
        <source>Charges the cost of libraries, system headers and the kernel to the line of yours that caused it.</source>
        <translation>把库、系统头文件和内核的开销计入引起它的那一行您自己的代码。</translation>
    </message>
    <message>
        <source>To correct the guess, give a module or a source path on each line, like libfoo.so* or */third_party/*.</source>
        <translation>要纠正猜测，请每行给出一个模块或源文件路径，例如 libfoo.so* 或 */third_party/*。</translation>
    </message>
    <message>
        <source>&amp;Mine:</source>
        <translation>我的(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Not mine:</source>
        <translation>不是我的(&amp;N)：</translation>
    </message>
</context>
<context>
    <name>SelectionActions</name>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Filter to &amp;This</source>
        <translation>仅保留此项(&amp;T)</translation>
    </message>
    <message>
        <source>Filter This &amp;Out</source>
        <translation>排除此项(&amp;O)</translation>
    </message>
    <message>
        <source>Foc&amp;us on Function</source>
        <translation>聚焦此函数(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Drop Stacks with Function</source>
        <translation>丢弃含此函数的调用栈(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Merge Function into Caller</source>
        <translation>将函数并入调用者(&amp;M)</translation>
    </message>
    <message>
        <source>Co&amp;llapse Recursion</source>
        <translation>折叠递归(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Show Code</source>
        <translation>显示代码(&amp;S)</translation>
    </message>
    <message>
        <source>Add or Remove &amp;Bookmark</source>
        <translation>添加或移除书签(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Write a Note…</source>
        <translation>写备注(&amp;W)…</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Note on %1 (Ctrl+Return keeps it):</source>
        <translation>%1 的备注（按 Ctrl+Enter 保存）：</translation>
    </message>
</context>
<context>
    <name>Selections</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation>聚焦 %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>丢弃 %1</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>collapse recursion of %1</source>
        <translation>折叠 %1 的递归</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>%1 之下</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Every sample has the same period.</source>
        <translation>所有样本的采样周期相同。</translation>
    </message>
    <message>
        <source>The events have different periods. Values are weighted by period and so are right, but sample counts do not compare.</source>
        <translation>各事件的采样周期不同。数值已按采样周期加权，因此是正确的，但样本数不可比。</translation>
    </message>
    <message>
        <source>The period varies, as it does in frequency mode. Each sample is weighted by its own.</source>
        <translation>采样周期不固定（频率模式即如此）。每个样本按各自的采样周期加权。</translation>
    </message>
    <message>
        <source>No event matches, so there is no value.</source>
        <translation>没有匹配的事件，因此无值。</translation>
    </message>
    <message>
        <source>The values have no period: they are exact, or sums of an unknown number of samples.</source>
        <translation>这些值没有采样周期：它们是精确值，或是数量未知的样本之和。</translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation>原生名称：%1</translation>
    </message>
    <message>
        <source>Period check: %1. %2</source>
        <translation>采样周期检查：%1。%2</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 has two series called %2. Give them different names.</source>
        <translation>%1 中有两个名为 %2 的序列。请为它们取不同的名称。</translation>
    </message>
    <message>
        <source>Noise comes from the repeats: each run counts as one measurement, however many calls it has. Two runs a label show only large changes; three or more do much better.</source>
        <translation>噪声由重复运行估计：无论包含多少次调用，每次运行只算一次测量。每个标签两次运行只能看出较大的变化；三次及以上会好得多。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>per run</source>
        <translation>每次运行</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>std/mean</source>
        <translation>标准差/均值</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>what differs</source>
        <translation>差异所在</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>变快</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>added (within noise)</source>
        <translation>新增（噪声范围内）</translation>
    </message>
    <message>
        <source>removed (within noise)</source>
        <translation>消失（噪声范围内）</translation>
    </message>
    <message>
        <source>Rows past %L1×: %2 slower, %3 faster, %4 unsure.</source>
        <translation>超过 %L1× 的行：%2 行变慢，%3 行变快，%4 行不确定。</translation>
    </message>
    <message>
        <source>Beyond noise: %1 added, %2 removed.</source>
        <translation>超出噪声范围：新增 %1 行，消失 %2 行。</translation>
    </message>
    <message>
        <source>Give the name of the compared metric or column.</source>
        <translation>请给出参与比较的指标或列的名称。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>%1 has no call stacks, which a flame graph needs. Record with perf record -g or --call-graph dwarf.</source>
        <translation>%1 没有火焰图所需的调用栈。请用 perf record -g 或 --call-graph dwarf 录制。</translation>
    </message>
    <message>
        <source>Noise is the sampling error: no row has enough samples for the repeats to show run-to-run noise.</source>
        <translation>噪声即采样误差：没有哪一行的样本多到能让重复运行体现出运行间的噪声。</translation>
    </message>
    <message>
        <source>Noise comes from the repeats: the values are exact, and each run is one measurement.</source>
        <translation>噪声由重复运行估计：数值是精确的，每次运行算一次测量。</translation>
    </message>
    <message>
        <source>The runs recorded different events: %2 has %3, and %4 has %5.</source>
        <translation>各次运行录制的事件不同：%2 有 %3，而 %4 有 %5。</translation>
    </message>
    <message>
        <source>Record all runs with the same options.</source>
        <translation>请用相同的选项录制所有运行。</translation>
    </message>
    <message>
        <source>The runs were made on different CPUs: %2 on %3, and %4 on %5.</source>
        <translation>各次运行所用的 CPU 不同：%2 为 %3，而 %4 为 %5。</translation>
    </message>
    <message>
        <source>A change may come from the machine rather than the program.</source>
        <translation>变化可能来自机器而非程序。</translation>
    </message>
    <message>
        <source>The runs have different commands: %2 ran &apos;%3&apos;, and %4 ran &apos;%5&apos;.</source>
        <translation>各次运行的命令不同：%2 运行了“%3”，而 %4 运行了“%5”。</translation>
    </message>
    <message>
        <source>Values are absolute, so make sure that they did the same work.</source>
        <translation>数值是绝对量，请确认它们完成了相同的工作。</translation>
    </message>
    <message>
        <source>%2 is given more than once under %3, which makes noise look too small.</source>
        <translation>%2 在 %3 下出现了多次，这会使噪声显得过小。</translation>
    </message>
    <message>
        <source>Record each repeat anew.</source>
        <translation>请为每次重复单独录制。</translation>
    </message>
    <message>
        <source>%2 holds %1 runs of one command, and each counts as a repeat.</source>
        <translation>%2 包含同一命令的 %1 次运行，每次都算作一次重复。</translation>
    </message>
    <message>
        <source>%2 has no sample of %3, so all its values are 0 or missing.</source>
        <translation>%2 没有 %3 的样本，因此其所有值均为 0 或缺失。</translation>
    </message>
    <message>
        <source>Check that it was recorded to the end.</source>
        <translation>请检查是否完整录制到了结束。</translation>
    </message>
    <message>
        <source>In the runs too, but not compared: %2.</source>
        <translation>运行中还有以下内容未参与比较：%2。</translation>
    </message>
    <message>
        <source>Choose one with --metric.</source>
        <translation>请用 --metric 选择一个。</translation>
    </message>
    <message>
        <source>%2 is compared without %3, so work that moved to another kind of core looks like a change.</source>
        <translation>比较 %2 时未包含 %3，因此迁移到另一类核心的工作会看似发生了变化。</translation>
    </message>
    <message>
        <source>Compare their sum with --metric %4.</source>
        <translation>请用 --metric %4 比较它们的总和。</translation>
    </message>
    <message>
        <source>The runs were sampled at different rates, so their numbers of samples do not compare.</source>
        <translation>各次运行的采样率不同，因此样本数不可比。</translation>
    </message>
    <message>
        <source>Compare what the samples stand for, with --metric %2.</source>
        <translation>请用 --metric %2 比较样本所代表的量。</translation>
    </message>
    <message>
        <source>%1 has no samples to compare.</source>
        <translation>%1 没有可供比较的样本。</translation>
    </message>
    <message>
        <source>%1 lacks the events for %2. It has: %3. Choose a metric that all the runs have.</source>
        <translation>%1 缺少 %2 所需的事件。它有：%3。请选择所有运行都具备的指标。</translation>
    </message>
    <message>
        <source>The events of %1 have other units in %2 than in %3.</source>
        <translation>%1 的事件在 %2 和 %3 中的单位不同。</translation>
    </message>
    <message>
        <source>%1 (%t2) and %3 (%t4) do not compare: runs must all be sampled profiles, all exact profiles, all counter files or all timings.</source>
        <translation>%1（%t2）与 %3（%t4）不可比：各次运行必须同为采样剖析数据、精确剖析数据、计数器文件或计时数据。</translation>
    </message>
    <message>
        <source>A comparison needs runs under two labels or more.</source>
        <translation>比较需要至少两个标签下的运行。</translation>
    </message>
    <message>
        <source>%1: %2 is in %3 in one run and has no unit in another. Give it a unit in both.</source>
        <translation>%1：%2 在一次运行中的单位是 %3，在另一次中却没有单位。请在两者中都给出单位。</translation>
    </message>
    <message>
        <source>%1: %2 is in %3, which does not convert to the %4 of the other runs.</source>
        <translation>%1：%2 的单位是 %3，无法换算为其他运行所用的 %4。</translation>
    </message>
    <message>
        <source>%2 is %L3, past its warning level of %L4.</source>
        <translation>%2 为 %L3，已越过警戒值 %L4。</translation>
    </message>
    <message>
        <source>%2 is %L3 overall, but past its warning level of %L4 in %1 of %5 intervals.</source>
        <translation>%2 总体为 %L3，但在 %5 个时间间隔中有 %1 个越过了警戒值 %L4。</translation>
    </message>
    <message>
        <source>There are no samples with times. Record with perf record -T.</source>
        <translation>没有带时间的样本。请用 perf record -T 录制。</translation>
    </message>
    <message>
        <source>%2 has no values for %3: the values of %4 (%5) and of %6 (%7) do not pair up row by row.</source>
        <translation>%2 对 %3 无值：%4（%5）与 %6（%7）的值无法逐行配对。</translation>
    </message>
    <message>
        <source>A formula needs a value of each of its columns in every row. Names affected: %1.</source>
        <translation>公式要求所用各列在每一行都有值。受影响的名称：%1 个。</translation>
    </message>
    <message>
        <source>%2 has no values: those of %3 (%4) and of %5 (%6) do not pair up row by row.</source>
        <translation>%2 无值：%3（%4）与 %5（%6）的值无法逐行配对。</translation>
    </message>
    <message>
        <source>A formula needs a value of each of its columns in every row.</source>
        <translation>公式要求所用各列在每一行都有值。</translation>
    </message>
    <message>
        <source>%2 has no values: both %3 and %4 have empty cells, so their values do not pair up row by row.</source>
        <translation>%2 无值：%3 和 %4 都有空单元格，因此它们的值无法逐行配对。</translation>
    </message>
    <message>
        <source>Fill in or remove those rows.</source>
        <translation>请补全或删除这些行。</translation>
    </message>
    <message>
        <source>No series matches %1; add * to match a part of a name. The series are: %2</source>
        <translation>没有与 %1 匹配的序列；加上 * 可匹配名称的一部分。现有序列：%2</translation>
    </message>
    <message>
        <source>Folded stacks cannot hold some characters of a name, such as &apos;;&apos;. Names changed: %1, as in %2.</source>
        <translation>折叠栈无法容纳名称中的某些字符，如“;”。已更改的名称：%1 个，例如 %2。</translation>
    </message>
    <message>
        <source>Write pprof to keep them as they are.</source>
        <translation>写为 pprof 可保持名称不变。</translation>
    </message>
    <message>
        <source>Writing stacks</source>
        <translation>正在写入调用栈</translation>
    </message>
    <message>
        <source>The input holds calls but no stacks. The stacks written are estimates, and the file cannot say so.</source>
        <translation>输入只有调用关系而没有调用栈。写出的调用栈是估算的，而该文件无法注明这一点。</translation>
    </message>
    <message>
        <source>Save a session to keep that mark.</source>
        <translation>保存为会话可保留这一标记。</translation>
    </message>
    <message>
        <source>No sample passes the filters, so the file holds none.</source>
        <translation>没有样本通过筛选，因此文件中没有样本。</translation>
    </message>
    <message>
        <source>%1: holds counts without stacks, so it can only be saved as a session</source>
        <translation>%1：只有计数而没有调用栈，因此只能保存为会话</translation>
    </message>
    <message>
        <source>There is no metric to write</source>
        <translation>没有可写入的指标</translation>
    </message>
    <message>
        <source>The metric %1 does not add up over stacks, and other tools would add it up. Write the metrics that it is made of, or save a session.</source>
        <translation>指标 %1 不能按调用栈求和，而其他工具会对它求和。请写入构成它的各个指标，或保存为会话。</translation>
    </message>
    <message>
        <source>The metric %1 has no value in this profile</source>
        <translation>指标 %1 在此剖析数据中无值</translation>
    </message>
    <message>
        <source>Adding up samples</source>
        <translation>正在汇总样本</translation>
    </message>
    <message>
        <source>The values of the metric %1 are too large to write</source>
        <translation>指标 %1 的值过大，无法写入</translation>
    </message>
    <message>
        <source>The JSON that starts on line %2 breaks off. Only the benchmarks that are whole were read.</source>
        <translation>从第 %2 行开始的 JSON 中途中断。仅读取了完整的基准测试。</translation>
    </message>
    <message>
        <source>Let the benchmarks finish.</source>
        <translation>请让基准测试运行完毕。</translation>
    </message>
    <message>
        <source>Runs that failed and have no time: %1. The first is %2.</source>
        <translation>失败且没有耗时的运行：%1 次。第一个是 %2。</translation>
    </message>
    <message>
        <source>Runs that were skipped and have no time: %1. The first is %2.</source>
        <translation>被跳过且没有耗时的运行：%1 次。第一个是 %2。</translation>
    </message>
    <message>
        <source>Values that are missing, not finite or in an unknown unit were left out: %1. The first is %2.</source>
        <translation>已略去缺失、非有限或单位未知的值：%1 个。第一个是 %2。</translation>
    </message>
    <message>
        <source>Benchmarks for which the file holds only statistics, so that their mean stands as one value without any spread: %1. The first is %2.</source>
        <translation>文件中只有统计量的基准测试（其均值被当作没有离散度的单个值）：%1 个。第一个是 %2。</translation>
    </message>
    <message>
        <source>Write the file with every run in it: for Google Benchmark, without --benchmark_report_aggregates_only.</source>
        <translation>请把每次运行都写入文件：对于 Google Benchmark，不要使用 --benchmark_report_aggregates_only。</translation>
    </message>
    <message>
        <source>Runs that did not exit with status 0, and whose times are included: %1. The first is of %2.</source>
        <translation>退出状态不为 0 但耗时仍被计入的运行：%1 次。第一个属于 %2。</translation>
    </message>
    <message>
        <source>A command that fails may end early. Run hyperfine without --ignore-failure.</source>
        <translation>失败的命令可能提前结束。运行 hyperfine 时请勿使用 --ignore-failure。</translation>
    </message>
    <message>
        <source>The CPU&apos;s frequency was free to change, which adds noise to the times.</source>
        <translation>CPU 频率可自由变化，这会给耗时带来噪声。</translation>
    </message>
    <message>
        <source>Set the performance governor while measuring.</source>
        <translation>测量时请将调频策略设为 performance。</translation>
    </message>
    <message>
        <source>the JSON nests more than %1 levels deep</source>
        <translation>JSON 嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1. If the program prints into it, write it to a file of its own with --benchmark_out or --export-json.</source>
        <translation>JSON 已损坏：%1。如果程序的输出混入其中，请用 --benchmark_out 或 --export-json 将其写入单独的文件。</translation>
    </message>
    <message>
        <source>%1: --skip-until needs a log or a table. For JSON, use --skip.</source>
        <translation>%1：--skip-until 需要日志或表格。对于 JSON，请使用 --skip。</translation>
    </message>
    <message>
        <source>%1: is larger than the %2 MiB that a benchmark&apos;s JSON may have</source>
        <translation>%1：超过了基准测试 JSON 的 %2 MiB 上限</translation>
    </message>
    <message>
        <source>Reading the benchmarks</source>
        <translation>正在读取基准测试</translation>
    </message>
    <message>
        <source>%1: holds no times. Every benchmark failed or was skipped, or none was run.</source>
        <translation>%1：不含耗时。所有基准测试都失败或被跳过，或者根本没有运行。</translation>
    </message>
    <message>
        <source>%1: the JSON breaks off before any benchmark has a time</source>
        <translation>%1：JSON 在任何基准测试给出耗时之前就中断了</translation>
    </message>
    <message>
        <source>%1: its times are missing, are not JSON numbers, or have an unknown unit</source>
        <translation>%1：其耗时缺失、不是 JSON 数字或单位未知</translation>
    </message>
    <message>
        <source>Reading costs and calls</source>
        <translation>正在读取开销和调用</translation>
    </message>
    <message>
        <source>Estimating call stacks</source>
        <translation>正在估算调用栈</translation>
    </message>
    <message>
        <source>The file holds calls between pairs of functions, not stacks. Self cost, inclusive cost and direct callers and callees are as recorded, but how cost divides over longer paths is estimated.</source>
        <translation>该文件记录的是函数两两之间的调用，而非调用栈。自身开销、含调用开销以及直接调用者和被调用者均与记录一致，但开销在更长路径上的分配是估算的。</translation>
    </message>
    <message>
        <source>Callgrind&apos;s --separate-callers=N records longer paths.</source>
        <translation>Callgrind 的 --separate-callers=N 可记录更长的路径。</translation>
    </message>
    <message>
        <source>Functions that call each other in a cycle, and whose inclusive cost, callers and callees are therefore estimated: %1. The costliest is %2.</source>
        <translation>循环互相调用的函数（其含调用开销、调用者和被调用者因此是估算的）：%1 个。开销最大的是 %2。</translation>
    </message>
    <message>
        <source>Their self cost is exact. Callgrind&apos;s --separate-callers=N breaks cycles up.</source>
        <translation>它们的自身开销是精确的。Callgrind 的 --separate-callers=N 可拆开调用环。</translation>
    </message>
    <message>
        <source>Functions that cost less than the calls to them claim: %1. The most is missing in %2: %3 of %4.</source>
        <translation>开销低于对其调用所声称数值的函数：%1 个。%2 中缺得最多：%4 缺 %3。</translation>
    </message>
    <message>
        <source>The difference is left out of their callers&apos; inclusive cost, so that none exceeds the total.</source>
        <translation>差额不计入其调用者的含调用开销，以免超过总计。</translation>
    </message>
    <message>
        <source>The file defines %2 by a formula, which is not applied.</source>
        <translation>该文件用公式定义了 %2，但此公式未被应用。</translation>
    </message>
    <message>
        <source>Add it as a metric: %2=%3</source>
        <translation>请将其添加为指标：%2=%3</translation>
    </message>
    <message>
        <source>this is version %1 of the Callgrind format, and pclens reads version 1</source>
        <translation>这是 Callgrind 格式的第 %1 版，而 pclens 读取第 1 版</translation>
    </message>
    <message>
        <source>there are more than %1 events</source>
        <translation>事件超过 %1 个</translation>
    </message>
    <message>
        <source>the event %1 is listed twice</source>
        <translation>事件 %1 被列出了两次</translation>
    </message>
    <message>
        <source>positions can only be instr, bb and line</source>
        <translation>positions 只能是 instr、bb 和 line</translation>
    </message>
    <message>
        <source>References to names that the file never gave are shown as [unknown]: %1, starting at line %2.</source>
        <translation>对文件中从未给出的名称的引用显示为 [unknown]：%1 处，始于第 %2 行。</translation>
    </message>
    <message>
        <source>Check that the start of the file is not missing.</source>
        <translation>请检查文件开头是否缺失。</translation>
    </message>
    <message>
        <source>Lines that are not in Callgrind&apos;s format were skipped: %1, starting at line %2. Cost that follows such a line may be charged to the wrong place.</source>
        <translation>已跳过不符合 Callgrind 格式的行：%1 行，始于第 %2 行。此类行之后的开销可能被归到错误的位置。</translation>
    </message>
    <message>
        <source>Check that the file is whole and holds nothing else.</source>
        <translation>请检查文件是否完整且不含其他内容。</translation>
    </message>
    <message>
        <source>The file ends at line %2 without its totals, so it was cut short and functions are missing.</source>
        <translation>文件在第 %2 行结束且没有总计，说明它被截断，缺少部分函数。</translation>
    </message>
    <message>
        <source>Check for a full disk, and run Valgrind again.</source>
        <translation>请检查磁盘是否已满，然后重新运行 Valgrind。</translation>
    </message>
    <message>
        <source>The last line has no line end. If the file was cut short there, cost is missing.</source>
        <translation>最后一行没有换行符。如果文件在此被截断，则会缺少部分开销。</translation>
    </message>
    <message>
        <source>Line %2 gives a total of %3 for %4, but the cost lines before it add up to %5, which is shown.</source>
        <translation>第 %2 行给出 %4 的总计为 %3，但之前各开销行之和为 %5，显示的是后者。</translation>
    </message>
    <message>
        <source>Check that the file is whole.</source>
        <translation>请检查文件是否完整。</translation>
    </message>
    <message>
        <source>the costs add up to more than 62 bits can hold</source>
        <translation>开销之和超出了 62 位所能表示的范围</translation>
    </message>
    <message>
        <source>the file ends without an &quot;events:&quot; line</source>
        <translation>直到文件结束都没有“events:”行</translation>
    </message>
    <message>
        <source>%1: the calls form too many long paths to be turned into stacks</source>
        <translation>%1：调用构成的长路径过多，无法转换为调用栈</translation>
    </message>
    <message>
        <source>Folded stacks do not say how many samples were taken. The intervals assume that one sample weighs %2, the weights&apos; greatest common divisor.</source>
        <translation>折叠栈未注明采集了多少样本。置信区间假定每个样本的权重为 %2，即各权重的最大公约数。</translation>
    </message>
    <message>
        <source>If a sample weighs more, the intervals are too narrow: give its weight with --period.</source>
        <translation>如果样本的权重更大，置信区间就会过窄：请用 --period 给出其权重。</translation>
    </message>
    <message>
        <source>The weights are fractional or too large to tell the number of samples, so there are no intervals.</source>
        <translation>权重带小数或过大，无法推断样本数，因此没有置信区间。</translation>
    </message>
    <message>
        <source>Give the weight of one sample with --period.</source>
        <translation>请用 --period 给出单个样本的权重。</translation>
    </message>
    <message>
        <source>Some weights are negative, as in a difference of profiles, so there are no intervals and shares can exceed 100%.</source>
        <translation>部分权重为负（如剖析数据之差），因此没有置信区间，占比也可能超过 100%。</translation>
    </message>
    <message>
        <source>Open the two profiles and compare them.</source>
        <translation>请打开这两份剖析数据进行比较。</translation>
    </message>
    <message>
        <source>Lines that do not end in a space and a weight were skipped: %1, starting at line %2.</source>
        <translation>已跳过未以空格加权重结尾的行：%1 行，始于第 %2 行。</translation>
    </message>
    <message>
        <source>Check that the file is whole and holds nothing but stacks.</source>
        <translation>请检查文件是否完整且只含调用栈。</translation>
    </message>
    <message>
        <source>The last line has no line end. If the file was cut short there, that line&apos;s weight is too small.</source>
        <translation>最后一行没有换行符。如果文件在此被截断，该行的权重会偏小。</translation>
    </message>
    <message>
        <source>Reading samples</source>
        <translation>正在读取样本</translation>
    </message>
    <message>
        <source>%1: looks like folded stacks, but no line ends in a weight</source>
        <translation>%1：看似折叠栈，但没有任何一行以权重结尾</translation>
    </message>
    <message>
        <source>HPCToolkit databases</source>
        <translation>HPCToolkit 数据库</translation>
    </message>
    <message>
        <source>gperftools CPU profiles</source>
        <translation>gperftools CPU 剖析数据</translation>
    </message>
    <message>
        <source>Callgrind and Cachegrind output</source>
        <translation>Callgrind 和 Cachegrind 的输出</translation>
    </message>
    <message>
        <source>oneDNN verbose logs</source>
        <translation>oneDNN 详细日志</translation>
    </message>
    <message>
        <source>the JSON of Google Benchmark and hyperfine</source>
        <translation>Google Benchmark 和 hyperfine 的 JSON</translation>
    </message>
    <message>
        <source>perf script text</source>
        <translation>perf script 文本</translation>
    </message>
    <message>
        <source>perf stat output</source>
        <translation>perf stat 输出</translation>
    </message>
    <message>
        <source>folded stacks</source>
        <translation>折叠栈</translation>
    </message>
    <message>
        <source>tables of measurements</source>
        <translation>测量值表格</translation>
    </message>
    <message>
        <source>%t1, %t2</source>
        <translation>%t1、%t2</translation>
    </message>
    <message>
        <source>%1: is empty</source>
        <translation>%1：为空</translation>
    </message>
    <message>
        <source>The profile is cut short or damaged at byte %2. Only what comes before that is shown.</source>
        <translation>剖析数据在第 %2 字节处被截断或损坏。仅显示此前的内容。</translation>
    </message>
    <message>
        <source>Let the program exit normally, or call ProfilerStop(), so that the profile is finished.</source>
        <translation>请让程序正常退出或调用 ProfilerStop()，以写完剖析数据。</translation>
    </message>
    <message>
        <source>The profile does not list the program&apos;s mappings, so its addresses have no modules or names.</source>
        <translation>剖析数据未列出程序的内存映射，因此其地址没有模块和名称。</translation>
    </message>
    <message>
        <source>Let pprof add them: pprof -proto PROGRAM PROFILE.</source>
        <translation>可让 pprof 补上：pprof -proto PROGRAM PROFILE。</translation>
    </message>
    <message>
        <source>The recording has no samples.</source>
        <translation>录制数据中没有样本。</translation>
    </message>
    <message>
        <source>Record for longer, or raise CPUPROFILE_FREQUENCY.</source>
        <translation>请延长录制时间，或调高 CPUPROFILE_FREQUENCY。</translation>
    </message>
    <message>
        <source>%1: is larger than 2 GiB, the most that pclens reads in this format</source>
        <translation>%1：大于 2 GiB，超过了 pclens 读取此格式的上限</translation>
    </message>
    <message>
        <source>%1: the header of this gperftools profile is damaged</source>
        <translation>%1：此 gperftools 剖析数据的文件头已损坏</translation>
    </message>
    <message>
        <source>gperftools CPU profile</source>
        <translation>gperftools CPU 剖析数据</translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 is too small for its fields</source>
        <translation>已损坏：第 %1 字节处的上下文太小，容纳不下其字段</translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 does not fit in its list</source>
        <translation>已损坏：第 %1 字节处的上下文超出了所在列表</translation>
    </message>
    <message>
        <source>is damaged: the context at byte %1 has the number of another</source>
        <translation>已损坏：第 %1 字节处的上下文与另一个编号相同</translation>
    </message>
    <message>
        <source>is damaged: its names overlap, as at byte %1</source>
        <translation>已损坏：其中的名称相互重叠，如第 %1 字节处</translation>
    </message>
    <message>
        <source>is damaged: the structures at byte %1 are too small</source>
        <translation>已损坏：第 %1 字节处的结构太小</translation>
    </message>
    <message>
        <source>is damaged or cut short: what should be at byte %1 lies outside the file or its section</source>
        <translation>已损坏或被截断：本应位于第 %1 字节的内容超出了文件或其所在的节</translation>
    </message>
    <message>
        <source>%1: is only a part of an HPCToolkit database. Open the folder that hpcprof wrote, or its meta.db.</source>
        <translation>%1：只是 HPCToolkit 数据库的一部分。请打开 hpcprof 写出的文件夹或其中的 meta.db。</translation>
    </message>
    <message>
        <source>%1: is not the profile.db of an HPCToolkit database</source>
        <translation>%1：不是 HPCToolkit 数据库的 profile.db</translation>
    </message>
    <message>
        <source>%1: is of HPCToolkit&apos;s format %2, and pclens reads format 4</source>
        <translation>%1：采用 HPCToolkit 格式 %2，而 pclens 读取格式 4</translation>
    </message>
    <message>
        <source>%1: the values are in a file profile.db beside it, which is missing or cannot be read. Open the whole folder that hpcprof wrote.</source>
        <translation>%1：数值位于同目录的 profile.db 中，但该文件缺失或无法读取。请打开 hpcprof 写出的整个文件夹。</translation>
    </message>
    <message>
        <source>Reading the database</source>
        <translation>正在读取数据库</translation>
    </message>
    <message>
        <source>Metrics that have no inclusive values were left out: %1, starting with %2.</source>
        <translation>已略去没有含调用值的指标：%1 个，第一个是 %2。</translation>
    </message>
    <message>
        <source>Use hpcviewer for those.</source>
        <translation>请用 hpcviewer 查看它们。</translation>
    </message>
    <message>
        <source>Metrics that are zero everywhere are not listed: %1.</source>
        <translation>未列出处处为零的指标：%1 个。</translation>
    </message>
    <message>
        <source>The database holds sums without the number of samples behind them, so there are no intervals. Small values may rest on a single sample.</source>
        <translation>数据库只有总和而没有对应的样本数，因此没有置信区间。较小的值可能只来自一个样本。</translation>
    </message>
    <message>
        <source>is damaged: the metric at byte %1 has the number of another</source>
        <translation>已损坏：第 %1 字节处的指标与另一个编号相同</translation>
    </message>
    <message>
        <source>Threads whose values in %2 are cut off or damaged were left out: %1 of %3.</source>
        <translation>已略去在 %2 中数值被截断或损坏的线程：%3 个中的 %1 个。</translation>
    </message>
    <message>
        <source>Run hpcprof again on the measurements.</source>
        <translation>请对测量数据重新运行 hpcprof。</translation>
    </message>
    <message>
        <source>Contexts that cost less than what they contain, and so have a negative cost of their own: %1.</source>
        <translation>开销低于其所含内容、因而自身开销为负的上下文：%1 个。</translation>
    </message>
    <message>
        <source>Check that meta.db and profile.db are whole and come from one run of hpcprof.</source>
        <translation>请检查 meta.db 和 profile.db 是否完整，且出自 hpcprof 的同一次运行。</translation>
    </message>
    <message>
        <source>is damaged: the thread at byte %1 has too many identifiers</source>
        <translation>已损坏：第 %1 字节处的线程标识符过多</translation>
    </message>
    <message>
        <source>Calls whose lines are damaged were skipped: %1, from line %2: %3</source>
        <translation>已跳过所在行损坏的调用：%1 次，始于第 %2 行：%3</translation>
    </message>
    <message>
        <source>Threads or processes that print at once can mix their lines. Give each process a log of its own.</source>
        <translation>同时输出的线程或进程可能使各行混在一起。请让每个进程使用单独的日志。</translation>
    </message>
    <message>
        <source>The log ends in the middle of line %2, so the time of the last call may have lost digits.</source>
        <translation>日志在第 %2 行中途结束，因此最后一次调用的耗时可能少了几位数字。</translation>
    </message>
    <message>
        <source>Let the program finish.</source>
        <translation>请让程序运行完毕。</translation>
    </message>
    <message>
        <source>Errors that oneDNN reported: %1, from line %2: %3</source>
        <translation>oneDNN 报告的错误：%1 个，始于第 %2 行：%3</translation>
    </message>
    <message>
        <source>oneDNN verbose log</source>
        <translation>oneDNN 详细日志</translation>
    </message>
    <message>
        <source>%1: no call in this oneDNN log can be read. Give it as the program wrote it.</source>
        <translation>%1：此 oneDNN 日志中没有可读取的调用。请提供程序写出的原始日志。</translation>
    </message>
    <message>
        <source>%1: the oneDNN log holds no calls. Run the program with ONEDNN_VERBOSE=1.</source>
        <translation>%1：oneDNN 日志中没有调用。请用 ONEDNN_VERBOSE=1 运行程序。</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>正在读取日志</translation>
    </message>
    <message>
        <source>%1 is not a perf.data file: it does not start with PERFILE2.</source>
        <translation>%1 不是 perf.data 文件：它不以 PERFILE2 开头。</translation>
    </message>
    <message>
        <source>%1 is damaged at byte 8: no perf.data header has the size %2.</source>
        <translation>%1 在第 8 字节处损坏：perf.data 文件头的大小不可能是 %2。</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, inside its header.</source>
        <translation>%1 在第 %2 字节处结束，文件头不完整。</translation>
    </message>
    <message>
        <source>%1 is damaged at byte 16: its events cannot have the size %2.</source>
        <translation>%1 在第 16 字节处损坏：其事件的大小不可能是 %2。</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, before the end of its list of events.</source>
        <translation>%1 在第 %2 字节处结束，事件列表不完整。</translation>
    </message>
    <message>
        <source>Reading processes and mappings</source>
        <translation>正在读取进程和内存映射</translation>
    </message>
    <message>
        <source>The recorder could not keep up, so cost is missing. Samples and other records lost: %1.</source>
        <translation>录制程序来不及处理，因此缺少部分开销。丢失的样本及其他记录：%1 条。</translation>
    </message>
    <message>
        <source>Record with a larger buffer (perf record -m 16M) or at a lower rate (-F or -c).</source>
        <translation>请用更大的缓冲区（perf record -m 16M）或更低的采样率（-F 或 -c）录制。</translation>
    </message>
    <message>
        <source>The kernel paused sampling because the rate was too high, so cost is missing. Pauses: %1.</source>
        <translation>采样率过高，内核暂停了采样，因此缺少部分开销。暂停次数：%1。</translation>
    </message>
    <message>
        <source>Record at a lower rate (-F or -c), or raise kernel.perf_event_max_sample_rate.</source>
        <translation>请用更低的采样率（-F 或 -c）录制，或调高 kernel.perf_event_max_sample_rate。</translation>
    </message>
    <message>
        <source>The recording is cut short or damaged at byte %2. Only what comes before that is shown.</source>
        <translation>录制数据在第 %2 字节处被截断或损坏。仅显示此前的内容。</translation>
    </message>
    <message>
        <source>Copy the file again, or record again with enough disk space and nothing else writing to it.</source>
        <translation>请重新复制文件，或在磁盘空间充足且没有其他程序写入该文件时重新录制。</translation>
    </message>
    <message>
        <source>Damaged records were skipped: %1, starting near byte %2.</source>
        <translation>已跳过损坏的记录：%1 条，始于第 %2 字节附近。</translation>
    </message>
    <message>
        <source>Copy the file again, or record again.</source>
        <translation>请重新复制文件或重新录制。</translation>
    </message>
    <message>
        <source>The description of the run is cut short or damaged at byte %2, so event names and build ids may be missing.</source>
        <translation>运行的描述信息在第 %2 字节处被截断或损坏，因此可能缺少事件名称和构建 ID。</translation>
    </message>
    <message>
        <source>perf record was killed or is still running, so the last samples and the build ids are missing.</source>
        <translation>perf record 被强行终止或仍在运行，因此缺少最后的样本和构建 ID。</translation>
    </message>
    <message>
        <source>Stop perf record with Ctrl+C or SIGTERM, and wait for it to finish.</source>
        <translation>请用 Ctrl+C 或 SIGTERM 停止 perf record，并等待其结束。</translation>
    </message>
    <message>
        <source>Record for longer or at a higher rate (-F or -c), and check that the event occurs.</source>
        <translation>请延长录制时间或提高采样率（-F 或 -c），并确认该事件确实会发生。</translation>
    </message>
    <message>
        <source>Samples that belong to none of the recording&apos;s events were skipped: %1.</source>
        <translation>已跳过不属于任何已录制事件的样本：%1 个。</translation>
    </message>
    <message>
        <source>The file may be damaged. Copy it again, or record again.</source>
        <translation>文件可能已损坏。请重新复制或重新录制。</translation>
    </message>
    <message>
        <source>%2 was sampled by frequency without periods, so its values do not count events.</source>
        <translation>%2 按频率采样且未记录采样周期，因此其值不是事件次数。</translation>
    </message>
    <message>
        <source>Record without --no-period, or with a fixed period (-c).</source>
        <translation>录制时请勿使用 --no-period，或使用固定采样周期（-c）。</translation>
    </message>
    <message>
        <source>The recording holds a hardware trace (such as Intel PT or Arm SPE), which pclens does not decode.</source>
        <translation>录制数据包含硬件跟踪（如 Intel PT 或 Arm SPE），pclens 不对其解码。</translation>
    </message>
    <message>
        <source>Turn the trace into samples with perf inject --itrace, and open the result.</source>
        <translation>请用 perf inject --itrace 将跟踪转换为样本，再打开结果。</translation>
    </message>
    <message>
        <source>This file comes from perf stat record: it holds counts, which are not shown, and no samples.</source>
        <translation>此文件来自 perf stat record：它只有计数（不予显示），没有样本。</translation>
    </message>
    <message>
        <source>Print the counts with perf stat report, or record samples with perf record.</source>
        <translation>请用 perf stat report 输出计数，或用 perf record 录制样本。</translation>
    </message>
    <message>
        <source>User stacks were recorded as deferred call chains, and are not shown. Self cost is not affected.</source>
        <translation>用户态调用栈以延迟调用链的形式录制，不予显示。自身开销不受影响。</translation>
    </message>
    <message>
        <source>Record with --call-graph fp or --call-graph dwarf, without defer.</source>
        <translation>请用 --call-graph fp 或 --call-graph dwarf 录制，不要加 defer。</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because only %2 bytes of each were recorded: %1.</source>
        <translation>因每个栈只录制了 %2 字节而缺少外层调用者的调用栈：%1 个。</translation>
    </message>
    <message>
        <source>Record with --call-graph dwarf,SIZE and a larger size, up to 65528.</source>
        <translation>请用 --call-graph dwarf,SIZE 并指定更大的值录制，最大为 65528。</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because the recorded build of %2 was not found: %1.</source>
        <translation>因找不到 %2 录制时的构建而缺少外层调用者的调用栈：%1 个。</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at a copy, or unpack the output of perf archive into ~/.debug.</source>
        <translation>请将 --sysroot 或 --debug-path 指向其副本，或把 perf archive 的输出解压到 ~/.debug。</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because code in %2 has neither unwind tables nor a frame pointer: %1.</source>
        <translation>因 %2 中的代码既无栈回溯表也无帧指针而缺少外层调用者的调用栈：%1 个。</translation>
    </message>
    <message>
        <source>Build with -fasynchronous-unwind-tables, install the debug package, or have the JIT compiler keep frame pointers.</source>
        <translation>请用 -fasynchronous-unwind-tables 构建、安装调试包，或让 JIT 编译器保留帧指针。</translation>
    </message>
    <message>
        <source>Stacks that lack their outer callers because the recorded memory does not lead to them: %1.</source>
        <translation>因无法从录制的内存回溯而缺少外层调用者的调用栈：%1 个。</translation>
    </message>
    <message>
        <source>This happens during an exec, at stack pages that were never touched and on alternate signal stacks. If there are many, try --call-graph fp.</source>
        <translation>这会发生在 exec 期间、从未访问过的栈页以及备用信号栈上。如果数量很多，请尝试 --call-graph fp。</translation>
    </message>
    <message>
        <source>Stacks that lack their user callers because only dumps of 64-bit code on x86-64 and AArch64, with its registers, are unwound: %1.</source>
        <translation>因只能回溯 x86-64 和 AArch64 上带寄存器的 64 位代码转储而缺少用户态调用者的调用栈：%1 个。</translation>
    </message>
    <message>
        <source>Build with -fno-omit-frame-pointer and record with --call-graph fp.</source>
        <translation>请用 -fno-omit-frame-pointer 构建，并用 --call-graph fp 录制。</translation>
    </message>
    <message>
        <source>Stacks that reach the kernel&apos;s limit of %2 frames, and so may lack their outer callers: %1.</source>
        <translation>达到内核 %2 帧上限、因而可能缺少外层调用者的调用栈：%1 个。</translation>
    </message>
    <message>
        <source>Raise kernel.perf_event_max_stack, and record with --call-graph fp,DEPTH.</source>
        <translation>请调高 kernel.perf_event_max_stack，并用 --call-graph fp,DEPTH 录制。</translation>
    </message>
    <message>
        <source>Stacks that fill the processor&apos;s %2 branch records, and so may lack their outer callers: %1.</source>
        <translation>占满处理器 %2 条分支记录、因而可能缺少外层调用者的调用栈：%1 个。</translation>
    </message>
    <message>
        <source>Record with --call-graph fp or --call-graph dwarf.</source>
        <translation>请用 --call-graph fp 或 --call-graph dwarf 录制。</translation>
    </message>
    <message>
        <source>The jitdump file %2 was not found, or is not one.</source>
        <translation>找不到 jitdump 文件 %2，或它不是 jitdump 文件。</translation>
    </message>
    <message>
        <source>Put it beside the recording, or point --sysroot or --debug-path at a copy.</source>
        <translation>请把它放在录制文件旁，或将 --sysroot 或 --debug-path 指向其副本。</translation>
    </message>
    <message>
        <source>The jitdump file %2 is older than the recorded process, and is not used.</source>
        <translation>jitdump 文件 %2 早于被录制的进程，未予使用。</translation>
    </message>
    <message>
        <source>Point --sysroot at a copy of the right one, or record again.</source>
        <translation>请将 --sysroot 指向正确文件的副本，或重新录制。</translation>
    </message>
    <message>
        <source>The jitdump file %2 is cut short or damaged at byte %3, so code that was made after that has no name or a wrong one.</source>
        <translation>jitdump 文件 %2 在第 %3 字节处被截断或损坏，因此之后生成的代码没有名称或名称有误。</translation>
    </message>
    <message>
        <source>Let the program end normally, so that it finishes the file.</source>
        <translation>请让程序正常结束，以写完该文件。</translation>
    </message>
    <message>
        <source>JIT code is named after the last function at its address, which may be wrong. Jitdump files whose clock is not the recording&apos;s: %1.</source>
        <translation>JIT 代码按其地址上最后一个函数命名，可能有误。时钟与录制数据不一致的 jitdump 文件：%1 个。</translation>
    </message>
    <message>
        <source>Record with perf record -k mono.</source>
        <translation>请用 perf record -k mono 录制。</translation>
    </message>
    <message>
        <source>There is no off-cpu metric, because the recording does not show when waits ended.</source>
        <translation>没有 off-cpu 指标，因为录制数据未显示等待何时结束。</translation>
    </message>
    <message>
        <source>Record with --switch-events.</source>
        <translation>请用 --switch-events 录制。</translation>
    </message>
    <message>
        <source>Waits that count in off-cpu as [unknown], because no sample shows where they began: %1.</source>
        <translation>因没有样本显示起始位置而在 off-cpu 中计为 [unknown] 的等待：%1 次。</translation>
    </message>
    <message>
        <source>Record with -g -e context-switches/period=1/ --switch-events. With -F, sched:sched_switch samples only some switches.</source>
        <translation>请用 -g -e context-switches/period=1/ --switch-events 录制。使用 -F 时，sched:sched_switch 只对部分切换采样。</translation>
    </message>
    <message>
        <source>Waits that are left out of off-cpu because records were lost that may have ended them: %1.</source>
        <translation>因可能标志其结束的记录丢失而未计入 off-cpu 的等待：%1 次。</translation>
    </message>
    <message>
        <source>Record with a larger buffer (perf record -m 16M). With --sample-cpu a loss affects fewer waits.</source>
        <translation>请用更大的缓冲区录制（perf record -m 16M）。使用 --sample-cpu 时，丢失影响的等待更少。</translation>
    </message>
    <message>
        <source>Waits that are left out of off-cpu because the recording does not show when they ended: %1.</source>
        <translation>因录制数据未显示结束时间而未计入 off-cpu 的等待：%1 次。</translation>
    </message>
    <message>
        <source>Record with --switch-events, on all CPUs.</source>
        <translation>请在所有 CPU 上用 --switch-events 录制。</translation>
    </message>
    <message>
        <source>Threads whose last wait is left out of off-cpu because they did not run again in the recording: %1.</source>
        <translation>因录制期间未再运行而使最后一次等待未计入 off-cpu 的线程：%1 个。</translation>
    </message>
    <message>
        <source>If one of them matters, record until it wakes.</source>
        <translation>如果其中有重要的线程，请录制到它被唤醒为止。</translation>
    </message>
    <message>
        <source>Only some CPUs were recorded, so off-cpu includes any time that threads ran on the others.</source>
        <translation>只录制了部分 CPU，因此 off-cpu 包含线程在其他 CPU 上运行的时间。</translation>
    </message>
    <message>
        <source>Record without -C, or keep the threads on those CPUs with taskset.</source>
        <translation>录制时请勿使用 -C，或用 taskset 将线程绑定到这些 CPU。</translation>
    </message>
    <message>
        <source>Calls of sendmmsg or recvmmsg whose bytes are missing from io-bytes, because they return a number of messages: %1.</source>
        <translation>因返回的是消息数而使字节数未计入 io-bytes 的 sendmmsg 或 recvmmsg 调用：%1 次。</translation>
    </message>
    <message>
        <source>Use io-calls for such code.</source>
        <translation>对此类代码请使用 io-calls。</translation>
    </message>
    <message>
        <source>%1 describes no event up to byte %2: it is cut short or damaged.</source>
        <translation>%1 直到第 %2 字节都未描述任何事件：它被截断或已损坏。</translation>
    </message>
    <message>
        <source>%1 is damaged: it claims more than %2 events.</source>
        <translation>%1 已损坏：它声称有超过 %2 个事件。</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged: the event at byte %2 has ids outside the file.</source>
        <translation>%1 被截断或已损坏：第 %2 字节处事件的 ID 位于文件之外。</translation>
    </message>
    <message>
        <source>Lines that are neither samples nor frames were skipped: %1, starting at line %2.</source>
        <translation>已跳过既非样本也非栈帧的行：%1 行，始于第 %2 行。</translation>
    </message>
    <message>
        <source>Keep perf script&apos;s standard error out of the file, and print the same fields for all events.</source>
        <translation>请勿将 perf script 的标准错误写入文件，并为所有事件输出相同的字段。</translation>
    </message>
    <message>
        <source>The text is cut short in line %2, so the last sample is left out.</source>
        <translation>文本在第 %2 行被截断，因此略去了最后一个样本。</translation>
    </message>
    <message>
        <source>Run perf script again with enough disk space.</source>
        <translation>请在磁盘空间充足时重新运行 perf script。</translation>
    </message>
    <message>
        <source>The text gives no periods for %2, so each sample counts as 1. If it was sampled by frequency, that skews the shares.</source>
        <translation>文本未给出 %2 的采样周期，因此每个样本计为 1。如果是按频率采样的，占比会因此失真。</translation>
    </message>
    <message>
        <source>Run perf script with -F +period.</source>
        <translation>请用 -F +period 运行 perf script。</translation>
    </message>
    <message>
        <source>The text does not tell some of the recording&apos;s events apart, so %2 is the sum of several.</source>
        <translation>文本未区分录制数据中的某些事件，因此 %2 是多个事件之和。</translation>
    </message>
    <message>
        <source>Open the perf.data itself.</source>
        <translation>请直接打开 perf.data。</translation>
    </message>
    <message>
        <source>the text has more than %1 events</source>
        <translation>文本中的事件超过 %1 个</translation>
    </message>
    <message>
        <source>Lines that are not perf stat&apos;s, or are damaged, were skipped: %1, from line %2: %3</source>
        <translation>已跳过不属于 perf stat 或已损坏的行：%1 行，始于第 %2 行：%3</translation>
    </message>
    <message>
        <source>Use perf stat -o FILE to keep its output apart from the program&apos;s.</source>
        <translation>请用 perf stat -o FILE 将其输出与程序的输出分开。</translation>
    </message>
    <message>
        <source>The counts are means over repeated runs (perf stat -r).</source>
        <translation>这些计数是多次重复运行的均值（perf stat -r）。</translation>
    </message>
    <message>
        <source>The machine could not count these events, so they have no value: %2.</source>
        <translation>该机器无法对这些事件计数，因此它们无值：%2。</translation>
    </message>
    <message>
        <source>A virtual machine needs a virtual PMU for hardware events.</source>
        <translation>虚拟机需要虚拟 PMU 才能使用硬件事件。</translation>
    </message>
    <message>
        <source>Some readings of %2 were not counted, and are gaps: %1 in all.</source>
        <translation>%2 的部分读数未被计数，成为缺口：共 %1 个。</translation>
    </message>
    <message>
        <source>Badly multiplexed: %2 had a counter for as little as %3 of the time, and perf scaled the counts up.</source>
        <translation>严重复用：%2 占用计数器的时间最少仅为 %L3，perf 按比例放大了计数。</translation>
    </message>
    <message>
        <source>Count fewer events in one run; pclens plan packs them into the fewest groups.</source>
        <translation>请减少单次运行中的事件数量；pclens plan 可将它们编入最少的组。</translation>
    </message>
    <message>
        <source>Readings of an event that is in several groups were left out where one of them is missing: %1.</source>
        <translation>同属多个组的事件在缺少其中某个读数时被略去：%1 处。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged.</source>
        <translation>文件被截断或已损坏。</translation>
    </message>
    <message>
        <source>The file holds %1 runs. Totals are over all of them, laid end to end.</source>
        <translation>文件包含 %1 次运行。总计涵盖首尾相接的所有运行。</translation>
    </message>
    <message>
        <source>%1: its times add up to more than a century</source>
        <translation>%1：其时间之和超过一个世纪</translation>
    </message>
    <message>
        <source>%1: has more than %2 events</source>
        <translation>%1：事件超过 %2 个</translation>
    </message>
    <message>
        <source>Reading the counters</source>
        <translation>正在读取计数器</translation>
    </message>
    <message>
        <source>%1: holds no counts. Run perf stat without --metric-only and --topdown, and let it finish.</source>
        <translation>%1：不含计数。运行 perf stat 时请勿使用 --metric-only 和 --topdown，并让它运行完毕。</translation>
    </message>
    <message>
        <source>The profile does not say how many samples are behind %2, so there are no intervals.</source>
        <translation>剖析数据未注明 %2 来自多少样本，因此没有置信区间。</translation>
    </message>
    <message>
        <source>Some values of %2 are negative, as in a difference of profiles, so there are no intervals and shares can exceed 100%.</source>
        <translation>%2 的部分值为负（如剖析数据之差），因此没有置信区间，占比也可能超过 100%。</translation>
    </message>
    <message>
        <source>Damaged samples were skipped: %1.</source>
        <translation>已跳过损坏的样本：%1 个。</translation>
    </message>
    <message>
        <source>Locations, functions, mappings or names are damaged or missing, and are shown as unknown: %1.</source>
        <translation>位置、函数、映射或名称损坏或缺失，显示为未知：%1 处。</translation>
    </message>
    <message>
        <source>Merge such a function into its caller to charge the caller.</source>
        <translation>将此类函数并入其调用者，即可把开销计到调用者上。</translation>
    </message>
    <message>
        <source>Record for longer.</source>
        <translation>请延长录制时间。</translation>
    </message>
    <message>
        <source>%1: this pprof profile is cut short or damaged at byte %2, and what comes before that does not say what was measured</source>
        <translation>%1：此 pprof 剖析数据在第 %2 字节处被截断或损坏，而此前的内容未说明测量的是什么</translation>
    </message>
    <message>
        <source>Cells that are not numbers were left out: %1, from line %2: &quot;%3&quot;.</source>
        <translation>已略去不是数字的单元格：%1 个，始于第 %2 行：“%3”。</translation>
    </message>
    <message>
        <source>Correct them, or empty them if there is no value.</source>
        <translation>请更正它们；若没有值，请留空。</translation>
    </message>
    <message>
        <source>Rows that have no value in the column &quot;%2&quot;: %1.</source>
        <translation>“%2”列中无值的行：%1 行。</translation>
    </message>
    <message>
        <source>Lines that do not fit the table were skipped: %1, from line %2: %3</source>
        <translation>已跳过与表格不符的行：%1 行，始于第 %2 行：%3</translation>
    </message>
    <message>
        <source>Give each row a cell for every column, quote cells that hold the separator, and start remarks with #.</source>
        <translation>请让每行的每一列都有单元格，给含分隔符的单元格加引号，并以 # 开始注释。</translation>
    </message>
    <message>
        <source>Lines above the table were skipped: %1, from line %2: %3</source>
        <translation>已跳过表格上方的行：%1 行，始于第 %2 行：%3</translation>
    </message>
    <message>
        <source>Rows that sum up the others were left out: %1, from line %2: %3</source>
        <translation>已略去汇总行：%1 行，始于第 %2 行：%3</translation>
    </message>
    <message>
        <source>The last row, on line %2, is the sum of those above it, and was read as a measurement.</source>
        <translation>最后一行（第 %2 行）是上方各行之和，但被当作测量值读取。</translation>
    </message>
    <message>
        <source>If it is a total, remove it.</source>
        <translation>如果它是总计，请将其删除。</translation>
    </message>
    <message>
        <source>The column &quot;%2&quot; holds dates or times of day, and was left out.</source>
        <translation>“%2”列是日期或时刻，已略去。</translation>
    </message>
    <message>
        <source>Line %2 was taken for the header, although it holds numbers: %3</source>
        <translation>第 %2 行虽含数字，仍被当作表头：%3</translation>
    </message>
    <message>
        <source>If it is a row, put a header above it.</source>
        <translation>如果它是数据行，请在上方加一行表头。</translation>
    </message>
    <message>
        <source>Commas between digits were read as parts of numbers, as on line %2: %3</source>
        <translation>数字之间的逗号被当作数值的一部分，如第 %2 行：%3</translation>
    </message>
    <message>
        <source>If they separate columns, put a header with a name for each column above them.</source>
        <translation>如果它们用于分隔列，请在上方加一行表头并为每列命名。</translation>
    </message>
    <message>
        <source>Points were read as decimal points, although they could group thousands, as on line %2: %3</source>
        <translation>点号被当作小数点，但它们也可能是千位分隔符，如第 %2 行：%3</translation>
    </message>
    <message>
        <source>Say which with --decimal point or --decimal comma.</source>
        <translation>请用 --decimal point 或 --decimal comma 指明。</translation>
    </message>
    <message>
        <source>another table starts here, under &quot;%1&quot;. Put each table in a file of its own.</source>
        <translation>此处“%1”之下开始了另一个表格。请把每个表格放在单独的文件中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than &quot;%2&quot; on line %3. Correct one of them, or choose with --decimal point or --decimal comma.</source>
        <translation>“%1”的小数点符号与第 %3 行的“%2”不同。请更正其中之一，或用 --decimal point 或 --decimal comma 指定。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or a thousands separator, and no other number tells which. Choose with --decimal point or --decimal comma.</source>
        <translation>“%1”可能带小数，也可能带千位分隔符，且无法从其他数字判断。请用 --decimal point 或 --decimal comma 指定。</translation>
    </message>
    <message>
        <source>in &quot;%1&quot; a comma could be part of a number or separate two columns. Add a header row, or choose with --decimal point or --decimal comma.</source>
        <translation>“%1”中的逗号可能是数值的一部分，也可能分隔两列。请添加表头，或用 --decimal point 或 --decimal comma 指定。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more cells than the header on line %2. Name every column, and if numbers hold commas, quote them or separate the cells with semicolons.</source>
        <translation>“%1”的单元格比第 %2 行的表头多。请为每列命名；如果数值含逗号，请加引号或改用分号分隔单元格。</translation>
    </message>
    <message>
        <source>%1: the table holds no numbers</source>
        <translation>%1：表格中没有数字</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Values skipped as warm-up, up to %2 from the start of each series: %1.</source>
        <translation>作为预热跳过的值（每个序列开头至多 %2 个）：%1 个。</translation>
    </message>
    <message>
        <source>Series that have no value left after the warm-up: %1.</source>
        <translation>预热之后不剩任何值的序列：%1 个。</translation>
    </message>
    <message>
        <source>Skip fewer values, or measure for longer.</source>
        <translation>请少跳过一些值，或延长测量时间。</translation>
    </message>
    <message>
        <source>All up to line %1, which holds &quot;%2&quot;, was skipped as warm-up.</source>
        <translation>直到第 %1 行（含“%2”）的内容均已作为预热跳过。</translation>
    </message>
    <message>
        <source>%1: no line holds &quot;%2&quot;, so the warm-up never ends. Check the text of --skip-until.</source>
        <translation>%1：没有任何一行包含“%2”，因此预热永不结束。请检查 --skip-until 的文本。</translation>
    </message>
    <message>
        <source>%1: no value is left after the warm-up</source>
        <translation>%1：预热之后不剩任何值</translation>
    </message>
    <message>
        <source>The compressed data of %2 breaks off at byte %3, so all that followed is missing.</source>
        <translation>%2 的压缩数据在第 %3 字节处中断，因此其后的内容全部缺失。</translation>
    </message>
    <message>
        <source>Copy the file again, and see that its disk was not full.</source>
        <translation>请重新复制文件，并确认其所在磁盘未满。</translation>
    </message>
    <message>
        <source>What follows the compressed data of %2, from byte %3, is not compressed and was left out.</source>
        <translation>%2 的压缩数据之后、从第 %3 字节起的内容未经压缩，已略去。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>%1: the compressed data is damaged at or before byte %2: %3</source>
        <translation>%1：压缩数据在第 %2 字节处或之前损坏：%3</translation>
    </message>
    <message>
        <source>%1: unpacks to more than %2 MiB, too much for its size. If that is right, unpack it first.</source>
        <translation>%1：解压后超过 %2 MiB，与其大小不相称。如果确实如此，请先自行解压。</translation>
    </message>
    <message>
        <source>%1: the compressed data breaks off at byte %2, before anything can be unpacked</source>
        <translation>%1：压缩数据在第 %2 字节处中断，未能解压出任何内容</translation>
    </message>
    <message>
        <source>%1: starts as UTF-16, but is not at byte %2</source>
        <translation>%1：开头是 UTF-16，但在第 %2 字节处不是</translation>
    </message>
    <message>
        <source>Classifying instructions</source>
        <translation>正在对指令分类</translation>
    </message>
    <message>
        <source>The files ran different builds of %2.</source>
        <translation>各文件运行的是 %2 的不同构建。</translation>
    </message>
    <message>
        <source>Functions add up by name, but an address or a line may mean different code in each. To look at those, filter by source.</source>
        <translation>函数按名称汇总，但同一地址或代码行在各构建中可能对应不同的代码。要查看它们，请按来源筛选。</translation>
    </message>
    <message>
        <source>Found in only %1 of the %3 files: %2.</source>
        <translation>仅见于 %3 个文件中的 %1 个：%2。</translation>
    </message>
    <message>
        <source>The other files add nothing to that, so ratios and balances that use it mislead. Filter by source to leave them out.</source>
        <translation>其他文件对此没有贡献，因此用到它的比率和负载均衡会产生误导。请按来源筛选以排除这些文件。</translation>
    </message>
    <message>
        <source>The files sampled %2 at different periods.</source>
        <translation>各文件对 %2 的采样周期不同。</translation>
    </message>
    <message>
        <source>Each sample is weighted by its period, so values are right, but sample counts do not compare.</source>
        <translation>每个样本按其采样周期加权，因此数值正确，但样本数不可比。</translation>
    </message>
    <message>
        <source>%2 is exact in some files and sampled in others.</source>
        <translation>%2 在部分文件中是精确值，在其他文件中是采样值。</translation>
    </message>
    <message>
        <source>All are taken as sampled, so the intervals are wider than they need be.</source>
        <translation>全部按采样值处理，因此置信区间比实际所需更宽。</translation>
    </message>
    <message>
        <source>Some files have %2 in more groups than others.</source>
        <translation>在部分文件中，%2 所属的组比其他文件多。</translation>
    </message>
    <message>
        <source>The files put their events into different groups.</source>
        <translation>各文件的事件分组不同。</translation>
    </message>
    <message>
        <source>Where an event has copies, a formula takes their mean rather than the one of its group.</source>
        <translation>事件有多个副本时，公式取其均值，而非同组的那一份。</translation>
    </message>
    <message>
        <source>%2 counts the same as %3, and was added to it.</source>
        <translation>%2 与 %3 计数的内容相同，已并入后者。</translation>
    </message>
    <message>
        <source>The files give %2 in different units, so %3 is kept apart from it.</source>
        <translation>各文件中 %2 的单位不同，因此 %3 与其分开保留。</translation>
    </message>
    <message>
        <source>Each file&apos;s times count from its own first sample.</source>
        <translation>每个文件的时间都从各自的首个样本算起。</translation>
    </message>
    <message>
        <source>Equal times in two files need not be the same moment.</source>
        <translation>两个文件中相同的时间不一定是同一时刻。</translation>
    </message>
    <message>
        <source>The counter files are laid end to end, as runs are.</source>
        <translation>各计数器文件像多次运行那样首尾相接。</translation>
    </message>
    <message>
        <source>Counts add up, and so do durations: a rate is the files&apos; mean, not their sum.</source>
        <translation>计数相加，时长也相加：速率是各文件的均值，而非总和。</translation>
    </message>
    <message>
        <source>The files come from %1 hosts, whose CPUs of equal number share a row.</source>
        <translation>这些文件来自 %1 台主机，编号相同的 CPU 共用一行。</translation>
    </message>
    <message>
        <source>Kernel code is named only by build id. Merge a session of each host to keep all their names.</source>
        <translation>内核代码仅通过构建 ID 命名。要保留全部名称，请合并各主机的会话。</translation>
    </message>
    <message>
        <source>Recorded on another architecture than %3, and so named only by build id: %2.</source>
        <translation>在 %3 以外的架构上录制，因此仅通过构建 ID 命名：%2。</translation>
    </message>
    <message>
        <source>Convert each file to a session first, and merge those.</source>
        <translation>请先把每个文件转换为会话，再合并这些会话。</translation>
    </message>
    <message>
        <source>No call stacks in %2, so callers get no cost from there.</source>
        <translation>%2 中没有调用栈，因此调用者不会从中得到开销。</translation>
    </message>
    <message>
        <source>Self cost is right; filter by source for inclusive cost.</source>
        <translation>自身开销是正确的；要看含调用开销，请按来源筛选。</translation>
    </message>
    <message>
        <source>No times in %2, so the timeline and filters on time leave those samples out.</source>
        <translation>%2 中没有时间，因此时间线和时间筛选会略去这些样本。</translation>
    </message>
    <message>
        <source>The serious warnings are about %2.</source>
        <translation>严重警告涉及 %2。</translation>
    </message>
    <message>
        <source>Open one of those alone to see its own.</source>
        <translation>单独打开其中一个，可查看它自己的警告。</translation>
    </message>
    <message>
        <source>Further warnings of the same kinds, not listed: %1.</source>
        <translation>未列出的同类警告：%1 条。</translation>
    </message>
    <message>
        <source>Open a file alone to see all of its own.</source>
        <translation>单独打开一个文件，可查看它的全部警告。</translation>
    </message>
    <message>
        <source>counter readings</source>
        <translation>计数器读数</translation>
    </message>
    <message>
        <source>timings</source>
        <translation>计时数据</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1 holds %t2 and %3 holds %t4, which do not add up. Open them one at a time.</source>
        <translation>%1 包含%t2，而 %3 包含%t4，两者无法相加。请逐个打开。</translation>
    </message>
    <message>
        <source>%1: with this file the times add up to centuries</source>
        <translation>%1：加上此文件后，时间之和长达数个世纪</translation>
    </message>
    <message>
        <source>the formula has more than %1 parts or %2 levels</source>
        <translation>公式超过 %1 个部分或 %2 层</translation>
    </message>
    <message>
        <source>circular reference: %1</source>
        <translation>循环引用：%1</translation>
    </message>
    <message>
        <source>%1 has a mistake at %t2</source>
        <translation>%1 有错误，位于%t2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a function. There are: min, max, abs, sqrt, log, total</source>
        <translation>“%1”不是函数。可用的有：min、max、abs、sqrt、log、total</translation>
    </message>
    <message>
        <source>%1 takes two or more values</source>
        <translation>%1 需要两个或更多的值</translation>
    </message>
    <message>
        <source>%1 takes one value</source>
        <translation>%1 需要一个值</translation>
    </message>
    <message>
        <source>expected an event, a number or &apos;(&apos;, not %t1</source>
        <translation>此处应为事件、数字或“(”，而不是 %t1</translation>
    </message>
    <message>
        <source>a PC filter needs an event before it, not a number</source>
        <translation>PC 筛选条件之前应是事件，而不是数字</translation>
    </message>
    <message>
        <source>column %1: %t2</source>
        <translation>第 %1 列：%t2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing at the end</source>
        <translation>末尾缺少“%1”</translation>
    </message>
    <message>
        <source>expected &apos;%1&apos;, not %t2</source>
        <translation>此处应为“%1”，而不是 %t2</translation>
    </message>
    <message>
        <source>a name with &apos;:&apos; needs double quotes, like &quot;cycles:u&quot;</source>
        <translation>含“:”的名称需要加双引号，如 &quot;cycles:u&quot;</translation>
    </message>
    <message>
        <source>unexpected %t1; is an operator missing?</source>
        <translation>意外的 %t1；是否缺少运算符？</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>此引号未闭合</translation>
    </message>
    <message>
        <source>%2 has no value: no event matches %3.</source>
        <translation>%2 无值：没有与 %3 匹配的事件。</translation>
    </message>
    <message>
        <source>The events here are: %4.</source>
        <translation>现有事件：%4。</translation>
    </message>
    <message>
        <source>To subtract, put spaces around the minus sign. The events here are: %4.</source>
        <translation>要做减法，请在减号两侧加空格。现有事件：%4。</translation>
    </message>
    <message>
        <source>The events of %2 were sampled at different periods.</source>
        <translation>%2 的各事件采样周期不同。</translation>
    </message>
    <message>
        <source>Its values are right, since each sample is weighted by its period, but its sample counts do not compare.</source>
        <translation>每个样本按其采样周期加权，因此数值正确，但样本数不可比。</translation>
    </message>
    <message>
        <source>%2 adds up different units: %t3 and %t4.</source>
        <translation>%2 把不同的单位相加：%t3 和 %t4。</translation>
    </message>
    <message>
        <source>Narrow its metric filter, or make it two metrics.</source>
        <translation>请缩小其指标筛选范围，或将其拆成两个指标。</translation>
    </message>
    <message>
        <source>%2 adds up %3 and %4, which count some events twice.</source>
        <translation>%2 把 %3 和 %4 相加，部分事件会被重复计数。</translation>
    </message>
    <message>
        <source>Give the full name of one of them, in double quotes.</source>
        <translation>请用双引号给出其中一个的全名。</translation>
    </message>
    <message>
        <source>%2 has no value: %3 was never counted.</source>
        <translation>%2 无值：%3 从未被计数。</translation>
    </message>
    <message>
        <source>%2 has no value: counts do not say where in the code they arose.</source>
        <translation>%2 无值：计数不含其在代码中发生的位置。</translation>
    </message>
    <message>
        <source>To filter by %3, sample with perf record.</source>
        <translation>要按 %3 筛选，请用 perf record 采样。</translation>
    </message>
    <message>
        <source>%2 combines %3 and %4, which were not counted at the same times.</source>
        <translation>%2 结合了 %3 和 %4，但两者不是同时计数的。</translation>
    </message>
    <message>
        <source>It holds only if the program was steady. Put both in one group; pclens plan does.</source>
        <translation>仅当程序行为平稳时结果才成立。请把两者放入同一组；pclens plan 会这样做。</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>可变</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>expected a number or a range like 1..3, not %t1</source>
        <translation>此处应为数字或形如 1..3 的范围，而不是 %t1</translation>
    </message>
    <message>
        <source>the range %t1 ends before it starts</source>
        <translation>范围 %t1 的终点在起点之前</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a PC filter. There are: %2</source>
        <translation>“%1”不是 PC 筛选条件。可用的有：%2</translation>
    </message>
    <message>
        <source>expected a PC filter such as load or function=&quot;main&quot;, not %t1</source>
        <translation>此处应为 PC 筛选条件，如 load 或 function=&quot;main&quot;，而不是 %t1</translation>
    </message>
    <message>
        <source>expected a name or a glob in double quotes, not %t1</source>
        <translation>此处应为用双引号括起的名称或通配模式，而不是 %t1</translation>
    </message>
    <message>
        <source>A ratio set was left out: %t2.</source>
        <translation>已略去一个比率集：%t2。</translation>
    </message>
    <message>
        <source>Correct the file or delete it.</source>
        <translation>请更正或删除该文件。</translation>
    </message>
    <message>
        <source>&apos;better&apos; is &apos;lower&apos; or &apos;higher&apos;, not &apos;%1&apos;</source>
        <translation>“better”应为“lower”或“higher”，而不是“%1”</translation>
    </message>
    <message>
        <source>a name has only letters, digits, &apos;_&apos;, &apos;.&apos; and hyphens between them</source>
        <translation>名称只能包含字母、数字、“_”、“.”以及它们之间的连字符</translation>
    </message>
    <message>
        <source>a set&apos;s name has only letters, digits, &apos;_&apos; and hyphens between them</source>
        <translation>比率集的名称只能包含字母、数字、“_”以及它们之间的连字符</translation>
    </message>
    <message>
        <source>ratio %1: %t2</source>
        <translation>第 %1 个比率：%t2</translation>
    </message>
    <message>
        <source>the set has no ratios</source>
        <translation>该比率集中没有比率</translation>
    </message>
    <message>
        <source>%1: is too large for a ratio set</source>
        <translation>%1：作为比率集过大</translation>
    </message>
    <message>
        <source>Generic perf events</source>
        <translation>通用 perf 事件</translation>
    </message>
    <message>
        <source>there is nowhere to keep %1: set HOME or XDG_CONFIG_HOME</source>
        <translation>没有可保存 %1 的位置：请设置 HOME 或 XDG_CONFIG_HOME</translation>
    </message>
    <message>
        <source>a module or a PC has no entry</source>
        <translation>某个模块或 PC 没有对应条目</translation>
    </message>
    <message>
        <source>a function has no module</source>
        <translation>某个函数没有模块</translation>
    </message>
    <message>
        <source>a frame has no function or file, or comes before its call site</source>
        <translation>某个栈帧没有函数或文件，或位于其调用点之前</translation>
    </message>
    <message>
        <source>a location has no PC or no frame</source>
        <translation>某个位置没有 PC 或栈帧</translation>
    </message>
    <message>
        <source>a routine is out of order, or has no module or lines</source>
        <translation>某个例程顺序有误，或没有模块或代码行</translation>
    </message>
    <message>
        <source>an event&apos;s columns differ in length</source>
        <translation>某个事件的各列长度不同</translation>
    </message>
    <message>
        <source>a sample&apos;s weight is not a number</source>
        <translation>某个样本的权重不是数字</translation>
    </message>
    <message>
        <source>a sum of samples has none</source>
        <translation>某个样本总和不含任何样本</translation>
    </message>
    <message>
        <source>a sample has no stack</source>
        <translation>某个样本没有调用栈</translation>
    </message>
    <message>
        <source>a sample has no thread</source>
        <translation>某个样本没有线程</translation>
    </message>
    <message>
        <source>the intervals do not follow each other</source>
        <translation>各时间间隔不是依次相接的</translation>
    </message>
    <message>
        <source>an event&apos;s places are out of order or not there</source>
        <translation>某个事件的计数位置顺序有误或不存在</translation>
    </message>
    <message>
        <source>an event&apos;s readings are out of order</source>
        <translation>某个事件的读数顺序有误</translation>
    </message>
    <message>
        <source>a PC has no module</source>
        <translation>某个 PC 没有模块</translation>
    </message>
    <message>
        <source>a stack has no PC, or comes before its parent</source>
        <translation>某个调用栈没有 PC，或位于其父栈之前</translation>
    </message>
    <message>
        <source>a thread has no process</source>
        <translation>某个线程没有进程</translation>
    </message>
    <message>
        <source>a process comes from no known file</source>
        <translation>某个进程不属于任何已知文件</translation>
    </message>
    <message>
        <source>a loss names a thread that is not there</source>
        <translation>某条丢失记录指向不存在的线程</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no CPU that pclens knows. It knows: %2.</source>
        <translation>“%1”不是 pclens 已知的 CPU。已知的有：%2。</translation>
    </message>
    <message>
        <source>Processor cycles, at the speed at which the core ran</source>
        <translation>处理器周期数，按核心的实际频率计</translation>
    </message>
    <message>
        <source>Cycles of a reference clock that frequency scaling does not change</source>
        <translation>不受调频影响的参考时钟周期数</translation>
    </message>
    <message>
        <source>Cycles of the bus clock</source>
        <translation>总线时钟周期数</translation>
    </message>
    <message>
        <source>Instructions that ran to completion</source>
        <translation>执行完毕的指令数</translation>
    </message>
    <message>
        <source>Cache accesses, usually of the last level</source>
        <translation>缓存访问次数，通常指末级缓存</translation>
    </message>
    <message>
        <source>Cache misses, usually of the last level</source>
        <translation>缓存未命中次数，通常指末级缓存</translation>
    </message>
    <message>
        <source>Branch instructions that ran to completion</source>
        <translation>执行完毕的分支指令数</translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly</source>
        <translation>预测错误的分支数</translation>
    </message>
    <message>
        <source>Cycles in which no instruction was ready to be issued</source>
        <translation>没有指令可发射的周期数</translation>
    </message>
    <message>
        <source>Cycles in which instructions waited for data or an execution unit</source>
        <translation>指令等待数据或执行单元的周期数</translation>
    </message>
    <message>
        <source>Time on a CPU, by a timer of that CPU</source>
        <translation>在 CPU 上的时间，由该 CPU 的定时器计量</translation>
    </message>
    <message>
        <source>Time on a CPU, by a timer of the running task</source>
        <translation>在 CPU 上的时间，由运行中任务的定时器计量</translation>
    </message>
    <message>
        <source>Accesses to pages that were not mapped yet</source>
        <translation>对尚未映射页面的访问次数</translation>
    </message>
    <message>
        <source>Page faults that needed no disk access</source>
        <translation>无需访问磁盘的缺页次数</translation>
    </message>
    <message>
        <source>Page faults that had to read from disk</source>
        <translation>需要读取磁盘的缺页次数</translation>
    </message>
    <message>
        <source>Times that a thread was taken off its CPU</source>
        <translation>线程被换出 CPU 的次数</translation>
    </message>
    <message>
        <source>Times that a thread was moved to another CPU</source>
        <translation>线程被迁移到其他 CPU 的次数</translation>
    </message>
    <message>
        <source>Time that a thread spent off the CPU, at the stack where it left</source>
        <translation>线程不在 CPU 上的时间，计在其离开时的调用栈上</translation>
    </message>
    <message>
        <source>System calls of the read and write families</source>
        <translation>read 和 write 系列的系统调用次数</translation>
    </message>
    <message>
        <source>Bytes that system calls of the read and write families moved</source>
        <translation>read 和 write 系列系统调用传输的字节数</translation>
    </message>
    <message>
        <source>This kernel offers no hardware counters.</source>
        <translation>此内核不提供硬件计数器。</translation>
    </message>
    <message>
        <source>Turn on the virtual machine&apos;s PMU (QEMU: -cpu host,pmu=on), or use an instance type that has one.</source>
        <translation>请开启虚拟机的 PMU（QEMU：-cpu host,pmu=on），或使用带 PMU 的实例类型。</translation>
    </message>
    <message>
        <source>Events that you may not open: %1.</source>
        <translation>您无权打开的事件：%1 个。</translation>
    </message>
    <message>
        <source>Run: sudo sysctl kernel.perf_event_paranoid=0</source>
        <translation>请运行：sudo sysctl kernel.perf_event_paranoid=0</translation>
    </message>
    <message>
        <source>Generic hardware events</source>
        <translation>通用硬件事件</translation>
    </message>
    <message>
        <source>Kernel software events</source>
        <translation>内核软件事件</translation>
    </message>
    <message>
        <source>%1 (as on %2)</source>
        <translation>%1（同 %2）</translation>
    </message>
    <message>
        <source>On %2, the event %3 is %4.</source>
        <translation>在 %2 上，事件 %3 即 %4。</translation>
    </message>
    <message>
        <source>Formulas can use either name.</source>
        <translation>公式中可使用任一名称。</translation>
    </message>
    <message>
        <source>A balance takes two or more of %t2, and here the number is %1.</source>
        <translation>负载均衡需要至少两个%t2，而这里的数量为 %1。</translation>
    </message>
    <message>
        <source>Open several files together, take another of source, process and thread, or remove a filter.</source>
        <translation>请同时打开多个文件，改选来源、进程或线程，或移除某个筛选条件。</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Nothing in this profile matches %2.</source>
        <translation>此剖析数据中没有与 %2 匹配的内容。</translation>
    </message>
    <message>
        <source>A glob must match the whole name; add * to match a part.</source>
        <translation>通配模式须匹配整个名称；加上 * 可匹配一部分。</translation>
    </message>
    <message>
        <source>Instruction classes have skid: %2 is reported a little after the instruction that caused it.</source>
        <translation>指令类别受滑移影响：%2 的报告位置略晚于引发它的指令。</translation>
    </message>
    <message>
        <source>Correct for skid (--skid previous), or record a precise event such as cycles:pp.</source>
        <translation>请校正滑移（--skid previous），或录制 cycles:pp 等精确事件。</translation>
    </message>
    <message>
        <source>Samples of %2 were moved to the previous instruction to make up for skid.</source>
        <translation>为抵消滑移，%2 的样本已移至前一条指令。</translation>
    </message>
    <message>
        <source>Call paths are estimates: the input has the cost of each call from one function to another, but no whole stacks.</source>
        <translation>调用路径是估算的：输入含有函数之间每个调用的开销，但没有完整的调用栈。</translation>
    </message>
    <message>
        <source>Self cost is exact. A function that has several callers is taken to behave alike for all of them.</source>
        <translation>自身开销是精确的。对有多个调用者的函数，假定其对所有调用者的行为相同。</translation>
    </message>
    <message>
        <source>%2 has negative values, as the difference of two profiles has, so there are no intervals.</source>
        <translation>%2 有负值（如两份剖析数据之差），因此没有置信区间。</translation>
    </message>
    <message>
        <source>There are too many combinations of threads, CPUs and times to tell apart.</source>
        <translation>线程、CPU 和时间的组合过多，无法区分。</translation>
    </message>
    <message>
        <source>load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>There are no samples to plot.</source>
        <translation>没有可绘制的样本。</translation>
    </message>
    <message>
        <source>There is no metric to plot.</source>
        <translation>没有可绘制的指标。</translation>
    </message>
    <message>
        <source>The input has no times. Plot by function, or record with perf record -T.</source>
        <translation>输入没有时间。请按函数绘图，或用 perf record -T 录制。</translation>
    </message>
    <message>
        <source>An instruction mix takes one metric that adds up, such as an event; not a ratio.</source>
        <translation>指令构成需要一个可求和的指标（如事件），不能是比率。</translation>
    </message>
    <message>
        <source>Counts do not say where in the code they arose. Plot a ratio by time, CPU or thread, or sample with perf record.</source>
        <translation>计数不含其在代码中发生的位置。请按时间、CPU 或线程绘制比率，或用 perf record 采样。</translation>
    </message>
    <message>
        <source>A profile from perf record has them.</source>
        <translation>perf record 生成的剖析数据包含这些信息。</translation>
    </message>
    <message>
        <source>The input does not say which program or library its code is in.</source>
        <translation>输入未注明其代码属于哪个程序或库。</translation>
    </message>
    <message>
        <source>perf.data and perf script text do.</source>
        <translation>perf.data 和 perf script 文本会注明。</translation>
    </message>
    <message>
        <source>No code has a source file or line.</source>
        <translation>所有代码都没有源文件和行号。</translation>
    </message>
    <message>
        <source>Lines need addresses and a binary built with -g, or an input that lists them, as pprof does.</source>
        <translation>行号需要地址和用 -g 构建的二进制文件，或本身列出行号的输入（如 pprof）。</translation>
    </message>
    <message>
        <source>The input names its code, but has no addresses or instructions.</source>
        <translation>输入给出了代码的名称，但没有地址和指令。</translation>
    </message>
    <message>
        <source>perf.data has them, and so has Callgrind with --dump-instr=yes.</source>
        <translation>perf.data 包含这些信息，带 --dump-instr=yes 的 Callgrind 也包含。</translation>
    </message>
    <message>
        <source>No sampled instruction could be read, so every class but unknown is 0.</source>
        <translation>无法读取任何被采样的指令，因此除 unknown 外的各类别均为 0。</translation>
    </message>
    <message>
        <source>Classes need the binaries (--sysroot, --debug-path), for x86 or AArch64.</source>
        <translation>指令类别需要 x86 或 AArch64 的二进制文件（--sysroot、--debug-path）。</translation>
    </message>
    <message>
        <source>The input has no addresses, so every class but unknown is 0.</source>
        <translation>输入没有地址，因此除 unknown 外的各类别均为 0。</translation>
    </message>
    <message>
        <source>The input does not tell threads apart.</source>
        <translation>输入不区分线程。</translation>
    </message>
    <message>
        <source>The input does not tell processes apart.</source>
        <translation>输入不区分进程。</translation>
    </message>
    <message>
        <source>There is only one source.</source>
        <translation>只有一个来源。</translation>
    </message>
    <message>
        <source>Open several files together to merge them.</source>
        <translation>同时打开多个文件即可合并它们。</translation>
    </message>
    <message>
        <source>Nothing here has a label.</source>
        <translation>这里没有带标签的内容。</translation>
    </message>
    <message>
        <source>Labels come from pprof profiles, such as those of Go&apos;s pprof.Do.</source>
        <translation>标签来自 pprof 剖析数据，如 Go 的 pprof.Do。</translation>
    </message>
    <message>
        <source>The samples do not say which CPU they ran on.</source>
        <translation>样本未注明运行在哪个 CPU 上。</translation>
    </message>
    <message>
        <source>Record with perf record --sample-cpu.</source>
        <translation>请用 perf record --sample-cpu 录制。</translation>
    </message>
    <message>
        <source>The input does not tell CPUs apart.</source>
        <translation>输入不区分 CPU。</translation>
    </message>
    <message>
        <source>perf stat -a -A does, and so does perf record --sample-cpu.</source>
        <translation>perf stat -a -A 和 perf record --sample-cpu 都会区分。</translation>
    </message>
    <message>
        <source>The samples have no times.</source>
        <translation>样本没有时间。</translation>
    </message>
    <message>
        <source>The input does not say when anything happened.</source>
        <translation>输入未注明任何发生时间。</translation>
    </message>
    <message>
        <source>The samples have no call stacks, so callers get no cost.</source>
        <translation>样本没有调用栈，因此调用者没有开销。</translation>
    </message>
    <message>
        <source>Record with perf record -g or --call-graph dwarf.</source>
        <translation>请用 perf record -g 或 --call-graph dwarf 录制。</translation>
    </message>
    <message>
        <source>The input does not say who called what, so callers get no cost.</source>
        <translation>输入未注明调用关系，因此调用者没有开销。</translation>
    </message>
    <message>
        <source>Callgrind does, and so does perf record -g.</source>
        <translation>Callgrind 和 perf record -g 都会注明。</translation>
    </message>
    <message>
        <source>Measurements have names and values, but no call stacks, lines or instructions.</source>
        <translation>测量数据只有名称和数值，没有调用栈、代码行或指令。</translation>
    </message>
    <message>
        <source>A counter file has no functions, stacks, lines or instructions.</source>
        <translation>计数器文件没有函数、调用栈、代码行或指令。</translation>
    </message>
    <message>
        <source>Counts do not say where in the code they arose, so %2 passes none.</source>
        <translation>计数不含其在代码中发生的位置，因此没有计数能通过 %2。</translation>
    </message>
    <message>
        <source>Filter by time, CPU or thread, or sample with perf record.</source>
        <translation>请按时间、CPU 或线程筛选，或用 perf record 采样。</translation>
    </message>
    <message>
        <source>[small]</source>
        <translation>[开销小]</translation>
    </message>
    <message>
        <source>[thread set-up]</source>
        <translation>[线程初始化]</translation>
    </message>
    <message>
        <source>[never waited or moved a byte]</source>
        <translation>[从未等待或传输数据]</translation>
    </message>
    <message>
        <source>[short calls]</source>
        <translation>[短调用]</translation>
    </message>
    <message>
        <source>[insignificant]</source>
        <translation>[可忽略]</translation>
    </message>
    <message>
        <source>[more callers: filter to see them]</source>
        <translation>[更多调用者：筛选后可见]</translation>
    </message>
    <message>
        <source>[total]</source>
        <translation>[总计]</translation>
    </message>
    <message>
        <source>[no address]</source>
        <translation>[无地址]</translation>
    </message>
    <message>
        <source>[no labels]</source>
        <translation>[无标签]</translation>
    </message>
    <message>
        <source>The counters of %t2 are not known; the plan assumes %3.</source>
        <translation>%t2 的计数器数量未知；计划假定为 %3 个。</translation>
    </message>
    <message>
        <source>If perf reports events as not counted, plan with fewer counters.</source>
        <translation>如果 perf 报告事件未被计数，请按更少的计数器规划。</translation>
    </message>
    <message>
        <source>%2 is the same event as %3, and is counted only under that name.</source>
        <translation>%2 与 %3 是同一事件，仅以后者的名称计数。</translation>
    </message>
    <message>
        <source>Write %3 in every formula.</source>
        <translation>请在所有公式中写 %3。</translation>
    </message>
    <message>
        <source>The search ran out of time, so fewer groups may be possible.</source>
        <translation>搜索已超时，因此可能存在组数更少的方案。</translation>
    </message>
    <message>
        <source>The plan is valid. A longer time limit may improve it.</source>
        <translation>该计划有效。放宽时间限制可能得到更好的结果。</translation>
    </message>
    <message>
        <source>%1 cannot fit: its %2 events (%3) must be counted together, and a group holds %4</source>
        <translation>%1 无法排入：它的 %2 个事件（%3）必须一起计数，而一组只能容纳 %4 个</translation>
    </message>
    <message>
        <source>%1 cannot fit: its events (%3) need the same counters</source>
        <translation>%1 无法排入：它的事件（%3）需要相同的计数器</translation>
    </message>
    <message>
        <source>the CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>a plan takes at most %1 events of one PMU</source>
        <translation>一个计划最多包含同一 PMU 的 %1 个事件</translation>
    </message>
    <message>
        <source>%1 has no event to count</source>
        <translation>%1 没有可计数的事件</translation>
    </message>
    <message>
        <source>%1 cannot fit: it has events of two PMUs, %2 and %3</source>
        <translation>%1 无法排入：它含有 %2 和 %3 两个 PMU 的事件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no event of the CPU %2, or needs a unit mask; see pclens events --cpu %2</source>
        <translation>“%1”不是 CPU %2 的事件，或需要单元掩码；参见 pclens events --cpu %2</translation>
    </message>
    <message>
        <source>This kernel offers no hardware counters, so the timer cpu-clock is recorded in their place.</source>
        <translation>此内核不提供硬件计数器，因此改为录制定时器 cpu-clock。</translation>
    </message>
    <message>
        <source>This kernel cannot count %2, which is left out.</source>
        <translation>此内核无法对 %2 计数，已将其略去。</translation>
    </message>
    <message>
        <source>Ratios that need it have no value. pclens events shows what can be counted.</source>
        <translation>需要它的比率将无值。pclens events 可列出能够计数的事件。</translation>
    </message>
    <message>
        <source>The events of %2 cannot be sampled, and are left out.</source>
        <translation>%2 的事件无法采样，已略去。</translation>
    </message>
    <message>
        <source>Count them in the whole system instead.</source>
        <translation>请改为在整个系统范围内计数。</translation>
    </message>
    <message>
        <source>The events of %2 belong to no process, and are left out.</source>
        <translation>%2 的事件不属于任何进程，已略去。</translation>
    </message>
    <message>
        <source>Count the whole system to get them.</source>
        <translation>对整个系统计数即可得到它们。</translation>
    </message>
    <message>
        <source>Only user mode is recorded, since perf_event_paranoid is %2.</source>
        <translation>perf_event_paranoid 为 %2，因此只录制用户态。</translation>
    </message>
    <message>
        <source>To include the kernel, run: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation>要包含内核，请运行：sudo sysctl kernel.perf_event_paranoid=1</translation>
    </message>
    <message>
        <source>Time off the CPU is recorded without its stacks, since perf_event_paranoid is %2.</source>
        <translation>perf_event_paranoid 为 %2，因此录制的 off-CPU 时间不带调用栈。</translation>
    </message>
    <message>
        <source>To get them, run: sudo sysctl kernel.perf_event_paranoid=1</source>
        <translation>要得到调用栈，请运行：sudo sysctl kernel.perf_event_paranoid=1</translation>
    </message>
    <message>
        <source>perf or the program ended with status %2.</source>
        <translation>perf 或程序以状态 %2 结束。</translation>
    </message>
    <message>
        <source>The recording may cover less than you meant it to.</source>
        <translation>录制的范围可能小于预期。</translation>
    </message>
    <message>
        <source>%2 was not replaced (%t4), so the recording is in %3.</source>
        <translation>未能替换 %2（%t4），因此录制数据保存在 %3。</translation>
    </message>
    <message>
        <source>this kernel has no perf events. Use one that was built with CONFIG_PERF_EVENTS.</source>
        <translation>此内核不支持 perf 事件。请使用启用 CONFIG_PERF_EVENTS 构建的内核。</translation>
    </message>
    <message>
        <source>the system call perf_event_open is blocked. Start the container with --cap-add PERFMON, or allow the call in its seccomp profile.</source>
        <translation>系统调用 perf_event_open 被阻止。请用 --cap-add PERFMON 启动容器，或在其 seccomp 配置中允许该调用。</translation>
    </message>
    <message>
        <source>choose one thing to record: a command, running processes or the whole system</source>
        <translation>请选择一个录制对象：命令、运行中的进程或整个系统</translation>
    </message>
    <message>
        <source>a command is recorded until it ends, so it takes no duration</source>
        <translation>命令会一直录制到结束，因此不能指定时长</translation>
    </message>
    <message>
        <source>counts per CPU need the whole system to be counted</source>
        <translation>按 CPU 计数需要对整个系统计数</translation>
    </message>
    <message>
        <source>%1: there is no such program, or it may not be run</source>
        <translation>%1：没有此程序，或无权运行</translation>
    </message>
    <message>
        <source>process %1 belongs to another user. Record it with sudo.</source>
        <translation>进程 %1 属于其他用户。请用 sudo 录制。</translation>
    </message>
    <message>
        <source>there is no process %1</source>
        <translation>没有进程 %1</translation>
    </message>
    <message>
        <source>%1: is no regular file</source>
        <translation>%1：不是普通文件</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or replace it with --force.</source>
        <translation>%1 已存在。请另选名称，或用 --force 替换。</translation>
    </message>
    <message>
        <source>the plan is for %1, whose codes count other things on this machine. Plan for %2.</source>
        <translation>该计划针对 %1，其事件编码在本机上计数的是别的内容。请针对 %2 规划。</translation>
    </message>
    <message>
        <source>LBR stacks need hardware counters, which this kernel lacks. Use DWARF stacks.</source>
        <translation>LBR 调用栈需要硬件计数器，而此内核没有。请使用 DWARF 调用栈。</translation>
    </message>
    <message>
        <source>no event is left to record. %t1</source>
        <translation>没有剩余可录制的事件。%t1</translation>
    </message>
    <message>
        <source>The sessions define the metric %2 differently.</source>
        <translation>各会话对指标 %2 的定义不同。</translation>
    </message>
    <message>
        <source>The first one&apos;s formula is used: %3</source>
        <translation>采用第一个会话的公式：%3</translation>
    </message>
    <message>
        <source>A file that is given more than once counts each time, as %2 does.</source>
        <translation>多次给出的文件每次都会计入，%2 即是如此。</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>标准输入只能读取一次。</translation>
    </message>
    <message>
        <source>Merging files</source>
        <translation>正在合并文件</translation>
    </message>
    <message>
        <source>a packed column is malformed</source>
        <translation>某个压缩列格式有误</translation>
    </message>
    <message>
        <source>the list &apos;%1&apos; is incomplete</source>
        <translation>列表“%1”不完整</translation>
    </message>
    <message>
        <source>Reading the session</source>
        <translation>正在读取会话</translation>
    </message>
    <message>
        <source>%1: is not a pclens session</source>
        <translation>%1：不是 pclens 会话</translation>
    </message>
    <message>
        <source>%1: is a session of format version %2, from a newer pclens. This one reads up to version %3.</source>
        <translation>%1：是较新的 pclens 保存的会话，格式版本为 %2。当前程序最高支持版本 %3。</translation>
    </message>
    <message>
        <source>its checksum does not match, so it was cut short or changed after it was saved</source>
        <translation>校验和不符，说明它在保存后被截断或修改过</translation>
    </message>
    <message>
        <source>%1: the session is damaged: %t2</source>
        <translation>%1：会话已损坏：%t2</translation>
    </message>
    <message>
        <source>Saving the session</source>
        <translation>正在保存会话</translation>
    </message>
    <message>
        <source>%1: cannot write: %t2</source>
        <translation>%1：无法写入：%t2</translation>
    </message>
    <message>
        <source>unknown word &apos;%1&apos;</source>
        <translation>未知的词“%1”</translation>
    </message>
    <message>
        <source>%1: is a terminal or a device, not a file or a pipe</source>
        <translation>%1：是终端或设备，而不是文件或管道</translation>
    </message>
    <message>
        <source>Reading from the pipe</source>
        <translation>正在从管道读取</translation>
    </message>
    <message>
        <source>%1: the file shrank while it was being read, at byte %2</source>
        <translation>%1：文件在读取过程中变小了，位于第 %2 字节</translation>
    </message>
    <message>
        <source>%1: cannot read: %t2</source>
        <translation>%1：无法读取：%t2</translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>该行超过 %1 MiB</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许的操作</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有此文件或目录</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>不是目录</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>是一个目录</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>只读文件系统</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>超出磁盘配额</translation>
    </message>
    <message>
        <source>%1: cannot write: it is not a regular file</source>
        <translation>%1：无法写入：不是普通文件</translation>
    </message>
    <message>
        <source>Binaries or debug files that no debuginfod server delivered: %1.</source>
        <translation>所有 debuginfod 服务器都未提供的二进制文件或调试文件：%1 个。</translation>
    </message>
    <message>
        <source>Add the server of the recording machine&apos;s distribution to DEBUGINFOD_URLS.</source>
        <translation>请把录制机器所用发行版的服务器加入 DEBUGINFOD_URLS。</translation>
    </message>
    <message>
        <source>Downloads from debuginfod that failed: %1. The cause: %2.</source>
        <translation>从 debuginfod 下载失败：%1 次。原因：%2。</translation>
    </message>
    <message>
        <source>libdebuginfod could not be loaded. Files not downloaded: %1.</source>
        <translation>无法加载 libdebuginfod。未下载的文件：%1 个。</translation>
    </message>
    <message>
        <source>Downloading from debuginfod</source>
        <translation>正在从 debuginfod 下载</translation>
    </message>
    <message>
        <source>Cannot read kernel symbols from %1: %t2</source>
        <translation>无法从 %1 读取内核符号：%t2</translation>
    </message>
    <message>
        <source>%1 is not a copy of /proc/kallsyms: no line holds an address, a type and a name.</source>
        <translation>%1 不是 /proc/kallsyms 的副本：没有任何一行包含地址、类型和名称。</translation>
    </message>
    <message>
        <source>No binary was found for %2, so functions there have no names. Samples affected: %1.</source>
        <translation>找不到 %2 的二进制文件，因此其中的函数没有名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>The file on disk is not the recorded build of %2: its build id or architecture differs, so its names are not used. Samples affected: %1.</source>
        <translation>磁盘上的文件不是 %2 录制时的构建：构建 ID 或架构不同，因此未使用其中的名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Record again, or point --sysroot or --debug-path at the recorded build.</source>
        <translation>请重新录制，或将 --sysroot 或 --debug-path 指向录制时的构建。</translation>
    </message>
    <message>
        <source>Only a debug file was found for %2, and it does not show where the code lay in the binary, so functions there have no names. Samples affected: %1.</source>
        <translation>只找到 %2 的调试文件，而它未说明代码在二进制文件中的位置，因此其中的函数没有名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at the binary too.</source>
        <translation>请将 --sysroot 或 --debug-path 也指向二进制文件。</translation>
    </message>
    <message>
        <source>The recording has no build id for %2, so names there are wrong if the file has changed since. Samples affected: %1.</source>
        <translation>录制数据没有 %2 的构建 ID，因此若该文件此后有改动，其中的名称就是错的。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Symbols were stripped from %2, so some functions have no names. Samples affected: %1.</source>
        <translation>%2 的符号已被剥离，因此部分函数没有名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Install the debug package, or point --debug-path at the debug files.</source>
        <translation>请安装调试包，或将 --debug-path 指向调试文件。</translation>
    </message>
    <message>
        <source>No source lines or inlined functions were found for %2. Samples affected: %1.</source>
        <translation>找不到 %2 的源代码行和内联函数。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Compile with -g, install the debug package, or point --debug-path at the debug files.</source>
        <translation>请用 -g 编译、安装调试包，或将 --debug-path 指向调试文件。</translation>
    </message>
    <message>
        <source>A .dwo file of %2 was not found, so some inlined functions count as their callers. Samples there: %1.</source>
        <translation>找不到 %2 的某个 .dwo 文件，因此部分内联函数计入其调用者。该处的样本：%1 个。</translation>
    </message>
    <message>
        <source>Put the .dwo files back in the build folder, or beside the binary.</source>
        <translation>请把 .dwo 文件放回构建目录，或放在二进制文件旁。</translation>
    </message>
    <message>
        <source>Code in %2 has no file, as when a JIT compiler made it, and so no names. Samples affected: %1.</source>
        <translation>%2 中的代码没有对应文件（如由 JIT 编译器生成），因此没有名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Have the runtime write a perf map or a jitdump file, as with node --perf-prof or python -X perf, and record with -k mono.</source>
        <translation>请让运行时写出 perf map 或 jitdump 文件（如 node --perf-prof 或 python -X perf），并用 -k mono 录制。</translation>
    </message>
    <message>
        <source>The recording is from another host, so this machine&apos;s perf map is not used for %2. Samples affected: %1.</source>
        <translation>录制数据来自另一台主机，因此未将本机的 perf map 用于 %2。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Copy that host&apos;s /tmp/perf-PID.map under a folder and give it to --sysroot; if the map here is the right one, use --sysroot /.</source>
        <translation>请把那台主机的 /tmp/perf-PID.map 复制到某个文件夹下并传给 --sysroot；如果本机的就是正确的，请使用 --sysroot /。</translation>
    </message>
    <message>
        <source>The perf map of %2 was not written while the recording was, so its names may be those of another process with the same id. Samples affected: %1.</source>
        <translation>%2 的 perf map 不是在录制期间写入的，因此其中的名称可能属于 ID 相同的另一个进程。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Delete old /tmp/perf-PID.map files and record again, or use a jitdump file.</source>
        <translation>请删除旧的 /tmp/perf-PID.map 文件后重新录制，或使用 jitdump 文件。</translation>
    </message>
    <message>
        <source>The perf map of %2 gives some sampled addresses to several functions, and the last is used, so names may be wrong. Samples there: %1.</source>
        <translation>%2 的 perf map 把某些被采样的地址分给了多个函数，现采用最后一个，因此名称可能有误。该处的样本：%1 个。</translation>
    </message>
    <message>
        <source>Have the runtime write a jitdump file, which has times, and record with -k mono.</source>
        <translation>请让运行时写出带时间的 jitdump 文件，并用 -k mono 录制。</translation>
    </message>
    <message>
        <source>The recorded kernel&apos;s symbols were not found, so functions in %2 have no names. Samples affected: %1.</source>
        <translation>找不到录制时内核的符号，因此 %2 中的函数没有名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Give --kallsyms a copy of the recording machine&apos;s /proc/kallsyms, or point --debug-path at its vmlinux.</source>
        <translation>请把录制机器的 /proc/kallsyms 副本传给 --kallsyms，或将 --debug-path 指向其 vmlinux。</translation>
    </message>
    <message>
        <source>Every address in %3 is zero, as the kernel hides them from unprivileged users, so functions in %2 have no names. Samples affected: %1.</source>
        <translation>内核对非特权用户隐藏地址，%3 中的地址全为零，因此 %2 中的函数没有名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Copy /proc/kallsyms as root and give the copy to --kallsyms, or lower kernel.kptr_restrict.</source>
        <translation>请以 root 身份复制 /proc/kallsyms 并将副本传给 --kallsyms，或调低 kernel.kptr_restrict。</translation>
    </message>
    <message>
        <source>The recording has no build id for the kernel. Names in %2 are those of the running one, which has the same release and host name. Samples affected: %1.</source>
        <translation>录制数据没有内核的构建 ID。%2 中的名称取自当前运行的内核，其版本和主机名与录制时相同。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>If the kernel was rebuilt since, give --kallsyms a copy of the recorded one&apos;s /proc/kallsyms.</source>
        <translation>如果内核此后重新构建过，请把录制时内核的 /proc/kallsyms 副本传给 --kallsyms。</translation>
    </message>
    <message>
        <source>The recording does not say where the kernel was loaded, so names in %2 are wrong if the symbols are from another boot. Samples affected: %1.</source>
        <translation>录制数据未注明内核的加载地址，因此若符号来自另一次启动，%2 中的名称就是错的。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Give --kallsyms a copy of /proc/kallsyms from the boot of the recording.</source>
        <translation>请把录制所在那次启动的 /proc/kallsyms 副本传给 --kallsyms。</translation>
    </message>
    <message>
        <source>The kernel&apos;s symbols do not list %2 at the recorded address, so functions there have no names. Samples affected: %1.</source>
        <translation>内核符号未在录制的地址上列出 %2，因此其中的函数没有名称。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>The file on disk for %2 has other functions or instructions than the profile says, so it is not used. Samples affected: %1.</source>
        <translation>磁盘上 %2 的文件所含函数或指令与剖析数据不符，因此未予使用。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Profile again, or point --sysroot or --debug-path at the build that ran.</source>
        <translation>请重新剖析，或将 --sysroot 或 --debug-path 指向当时运行的构建。</translation>
    </message>
    <message>
        <source>The profile has no build id for %2. The file on disk fits its names and addresses, but a small change since then could go unnoticed in the instructions. Samples affected: %1.</source>
        <translation>剖析数据没有 %2 的构建 ID。磁盘上的文件与其名称和地址相符，但此后指令上的细微改动可能无法察觉。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>The machine code of %2 is not available, so its instruction class is unknown. Samples affected: %1.</source>
        <translation>无法获得 %2 的机器码，因此其指令类别未知。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at the binaries; for the kernel that is its vmlinux.</source>
        <translation>请将 --sysroot 或 --debug-path 指向二进制文件；对内核而言即其 vmlinux。</translation>
    </message>
    <message>
        <source>Cannot look for symbols in %1: %t2</source>
        <translation>无法在 %1 中查找符号：%t2</translation>
    </message>
    <message>
        <source>Reading symbols</source>
        <translation>正在读取符号</translation>
    </message>
    <message>
        <source>Lines, inlined functions and instruction classes have not been read yet.</source>
        <translation>尚未读取代码行、内联函数和指令类别。</translation>
    </message>
    <message>
        <source>%1: holds no events</source>
        <translation>%1：不含事件</translation>
    </message>
    <message>
        <source>%1: cannot write a temporary file here</source>
        <translation>%1：无法在此写入临时文件</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>没有样本通过筛选。</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation>%1：图片名称必须以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for a picture of this size</source>
        <translation>%1：内存不足，无法生成此尺寸的图片</translation>
    </message>
    <message>
        <source>Histograms need several values, and %1 has one under each label. Give a label several runs, or compare timings with many calls.</source>
        <translation>直方图需要多个值，而 %1 在每个标签下只有一个。请为一个标签提供多次运行，或比较含多次调用的计时数据。</translation>
    </message>
    <message>
        <source>None of the chosen metrics is a quotient. Choose one under Metrics, or define one such as a / b.</source>
        <translation>所选指标都不是商。请在“指标”下选择一个，或定义形如 a / b 的指标。</translation>
    </message>
    <message>
        <source>Every value is skipped. Skip fewer.</source>
        <translation>所有值都被跳过了。请少跳过一些。</translation>
    </message>
    <message>
        <source>No value passes the filters. Remove one above, or undo.</source>
        <translation>没有值通过筛选。请移除上方的某个筛选条件，或撤销。</translation>
    </message>
    <message>
        <source>No shell runs the command, so %1 means nothing. Quote it, or write: sh -c &apos;…&apos;</source>
        <translation>命令不经由 shell 运行，因此 %1 不起作用。请给它加引号，或写成：sh -c &apos;…&apos;</translation>
    </message>
    <message>
        <source>A quote in the command is never closed.</source>
        <translation>命令中有未闭合的引号。</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1：没有此文件夹</translation>
    </message>
    <message>
        <source>Enter the command to run.</source>
        <translation>请输入要运行的命令。</translation>
    </message>
    <message>
        <source>Choose a process from the list, or enter its id.</source>
        <translation>请从列表中选择进程，或输入其 ID。</translation>
    </message>
    <message>
        <source>Edit the metric to mend it.</source>
        <translation>请编辑该指标以修正。</translation>
    </message>
    <message>
        <source>Any CPU</source>
        <translation>任意 CPU</translation>
    </message>
    <message>
        <source>Intel Skylake-SP</source>
        <translation>Intel Skylake-SP</translation>
    </message>
    <message>
        <source>Intel Skylake to Comet Lake</source>
        <translation>Intel Skylake 至 Comet Lake</translation>
    </message>
    <message>
        <source>Intel Ice Lake-SP</source>
        <translation>Intel Ice Lake-SP</translation>
    </message>
    <message>
        <source>Intel Ice Lake, Tiger Lake and Rocket Lake</source>
        <translation>Intel Ice Lake、Tiger Lake 和 Rocket Lake</translation>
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
        <translation>Arm CMN 网状互连</translation>
    </message>
    <message>
        <source>Level 1 data cache fills from any source</source>
        <translation>来自任意来源的 L1 数据缓存填充</translation>
    </message>
    <message>
        <source>Instruction and data requests that missed the level 2 cache</source>
        <translation>未命中 L2 缓存的指令和数据请求</translation>
    </message>
    <message>
        <source>Fetches that missed both instruction TLBs, for any page size</source>
        <translation>两级指令 TLB 均未命中的取指（任意页大小）</translation>
    </message>
    <message>
        <source>Level 1 data TLB misses, for any page size</source>
        <translation>L1 数据 TLB 未命中（任意页大小）</translation>
    </message>
    <message>
        <source>Accesses that missed both data TLBs, for any page size</source>
        <translation>两级数据 TLB 均未命中的访问（任意页大小）</translation>
    </message>
    <message>
        <source>Cycles in which dispatch waited for registers, the load or store queue, the branch buffer or the floating-point unit</source>
        <translation>分派等待寄存器、加载或存储队列、分支缓冲区或浮点单元的周期数</translation>
    </message>
    <message>
        <source>Cycles in which dispatch waited for integer schedulers 0 to 2 or the retire queue</source>
        <translation>分派等待整数调度器 0 至 2 或退役队列的周期数</translation>
    </message>
    <message>
        <source>Level 1 instruction cache refills</source>
        <translation>L1 指令缓存重填</translation>
    </message>
    <message>
        <source>Level 1 instruction TLB refills</source>
        <translation>L1 指令 TLB 重填</translation>
    </message>
    <message>
        <source>Level 1 data cache refills</source>
        <translation>L1 数据缓存重填</translation>
    </message>
    <message>
        <source>Level 1 data cache accesses</source>
        <translation>L1 数据缓存访问</translation>
    </message>
    <message>
        <source>Level 1 data TLB refills</source>
        <translation>L1 数据 TLB 重填</translation>
    </message>
    <message>
        <source>Branches that were predicted wrongly or not at all, speculative ones too</source>
        <translation>预测错误或未预测的分支（含推测执行）</translation>
    </message>
    <message>
        <source>Processor cycles</source>
        <translation>处理器周期数</translation>
    </message>
    <message>
        <source>Predictable branches, speculative ones too</source>
        <translation>可预测的分支（含推测执行）</translation>
    </message>
    <message>
        <source>Data memory accesses</source>
        <translation>数据内存访问</translation>
    </message>
    <message>
        <source>Level 1 instruction cache accesses</source>
        <translation>L1 指令缓存访问</translation>
    </message>
    <message>
        <source>Level 2 cache accesses</source>
        <translation>L2 缓存访问</translation>
    </message>
    <message>
        <source>Level 2 cache refills</source>
        <translation>L2 缓存重填</translation>
    </message>
    <message>
        <source>Operations issued, speculative ones too</source>
        <translation>已发射的操作（含推测执行）</translation>
    </message>
    <message>
        <source>Branches that ran to completion</source>
        <translation>执行完毕的分支</translation>
    </message>
    <message>
        <source>Wrongly predicted branches that ran to completion</source>
        <translation>预测错误且执行完毕的分支</translation>
    </message>
    <message>
        <source>Cycles in which the front end had no operation to issue</source>
        <translation>前端没有操作可发射的周期数</translation>
    </message>
    <message>
        <source>Cycles in which the back end could take no operation</source>
        <translation>后端无法接收操作的周期数</translation>
    </message>
    <message>
        <source>Data accesses that walked the page tables</source>
        <translation>引发页表遍历的数据访问</translation>
    </message>
    <message>
        <source>Fetches that walked the page tables</source>
        <translation>引发页表遍历的取指</translation>
    </message>
    <message>
        <source>Reads of the last-level cache</source>
        <translation>末级缓存读取</translation>
    </message>
    <message>
        <source>Reads that missed the last-level cache</source>
        <translation>未命中末级缓存的读取</translation>
    </message>
    <message>
        <source>NEON operations, speculative ones too</source>
        <translation>NEON 操作（含推测执行）</translation>
    </message>
    <message>
        <source>Scalar floating-point operations, speculative ones too</source>
        <translation>标量浮点操作（含推测执行）</translation>
    </message>
    <message>
        <source>Level 2 cache refills for instruction fetches</source>
        <translation>取指引起的 L2 缓存重填</translation>
    </message>
    <message>
        <source>Grows as the running code is spread over more regions of the address space</source>
        <translation>运行中的代码在地址空间中分布的区域越多，该值越大</translation>
    </message>
    <message>
        <source>Cycles in which the back end waited for memory</source>
        <translation>后端等待内存的周期数</translation>
    </message>
    <message>
        <source>SVE operations, speculative ones too</source>
        <translation>SVE 操作（含推测执行）</translation>
    </message>
    <message>
        <source>Predicated SVE operations with no active lane</source>
        <translation>没有活动通道的带谓词 SVE 操作</translation>
    </message>
    <message>
        <source>Predicated SVE operations with every lane active</source>
        <translation>全部通道活动的带谓词 SVE 操作</translation>
    </message>
    <message>
        <source>Predicated SVE operations with some lanes active</source>
        <translation>部分通道活动的带谓词 SVE 操作</translation>
    </message>
    <message>
        <source>SVE floating-point operations, per 128 bits of vector</source>
        <translation>SVE 浮点操作，按每 128 位向量计</translation>
    </message>
    <message>
        <source>NEON and scalar floating-point operations</source>
        <translation>NEON 和标量浮点操作</translation>
    </message>
    <message>
        <source>32-byte flits that the I/O bridges received</source>
        <translation>I/O 桥接收的 32 字节 flit</translation>
    </message>
    <message>
        <source>32-byte flits that the I/O bridges sent</source>
        <translation>I/O 桥发送的 32 字节 flit</translation>
    </message>
    <message>
        <source>Misses of the system cache</source>
        <translation>系统缓存未命中</translation>
    </message>
    <message>
        <source>Accesses to the system cache and the snoop filter</source>
        <translation>对系统缓存和监听过滤器的访问</translation>
    </message>
    <message>
        <source>Evictions from the snoop filter</source>
        <translation>监听过滤器的逐出</translation>
    </message>
    <message>
        <source>Requests that a memory controller asked to have sent again</source>
        <translation>内存控制器要求重发的请求</translation>
    </message>
    <message>
        <source>Requests to the memory controllers</source>
        <translation>发往内存控制器的请求</translation>
    </message>
    <message>
        <source>Snoops sent</source>
        <translation>发出的监听</translation>
    </message>
    <message>
        <source>Broadcast TLB and cache maintenance operations</source>
        <translation>广播的 TLB 和缓存维护操作</translation>
    </message>
    <message>
        <source>Barriers that wait for broadcast maintenance</source>
        <translation>等待广播维护操作的屏障</translation>
    </message>
    <message>
        <source>Broadcast TLB invalidations</source>
        <translation>广播的 TLB 失效操作</translation>
    </message>
    <message>
        <source>Broadcast branch predictor invalidations</source>
        <translation>广播的分支预测器失效操作</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by physical address</source>
        <translation>按物理地址广播的指令缓存失效操作</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by virtual address</source>
        <translation>按虚拟地址广播的指令缓存失效操作</translation>
    </message>
    <message>
        <source>32-byte transfers of memory traffic between sockets</source>
        <translation>插槽之间内存流量的 32 字节传输</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>每周期指令数</translation>
    </message>
    <message>
        <source>Cycles per instruction</source>
        <translation>每条指令的周期数</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Share of cache accesses that missed, usually of the last level</source>
        <translation>缓存访问的未命中率，通常指末级缓存</translation>
    </message>
    <message>
        <source>Cache misses per 1,000 instructions</source>
        <translation>每千条指令的缓存未命中数</translation>
    </message>
    <message>
        <source>Share of loads that missed the level 1 data cache</source>
        <translation>加载未命中 L1 数据缓存的比例</translation>
    </message>
    <message>
        <source>Level 1 data cache misses per 1,000 instructions</source>
        <translation>每千条指令的 L1 数据缓存未命中数</translation>
    </message>
    <message>
        <source>Share of fetches that missed the level 1 instruction cache</source>
        <translation>取指未命中 L1 指令缓存的比例</translation>
    </message>
    <message>
        <source>Level 1 instruction cache misses per 1,000 instructions</source>
        <translation>每千条指令的 L1 指令缓存未命中数</translation>
    </message>
    <message>
        <source>Share of last-level cache loads that missed</source>
        <translation>末级缓存加载的未命中率</translation>
    </message>
    <message>
        <source>Last-level cache misses per 1,000 instructions</source>
        <translation>每千条指令的末级缓存未命中数</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Share of branches that were predicted wrongly</source>
        <translation>分支预测错误的比例</translation>
    </message>
    <message>
        <source>Wrongly predicted branches per 1,000 instructions</source>
        <translation>每千条指令的分支预测错误数</translation>
    </message>
    <message>
        <source>Address translation</source>
        <translation>地址转换</translation>
    </message>
    <message>
        <source>Share of loads that missed the data TLB</source>
        <translation>加载未命中数据 TLB 的比例</translation>
    </message>
    <message>
        <source>Data TLB misses per 1,000 instructions</source>
        <translation>每千条指令的数据 TLB 未命中数</translation>
    </message>
    <message>
        <source>Share of instruction TLB look-ups that missed</source>
        <translation>指令 TLB 查找的未命中率</translation>
    </message>
    <message>
        <source>Instruction TLB misses per 1,000 instructions</source>
        <translation>每千条指令的指令 TLB 未命中数</translation>
    </message>
    <message>
        <source>Page faults per millisecond on the CPU</source>
        <translation>每毫秒 CPU 时间的缺页数</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Share of cycles in which no instruction was ready to be issued</source>
        <translation>没有指令可发射的周期占比</translation>
    </message>
    <message>
        <source>Share of cycles in which instructions waited for data or an execution unit</source>
        <translation>指令等待数据或执行单元的周期占比</translation>
    </message>
    <message>
        <source>Simulated by Valgrind</source>
        <translation>由 Valgrind 模拟</translation>
    </message>
    <message>
        <source>A rough model: 1 cycle per instruction, 10 per level 1 miss or wrong prediction, 100 per last-level miss</source>
        <translation>粗略模型：每条指令 1 个周期，每次 L1 未命中或预测错误 10 个，每次末级未命中 100 个</translation>
    </message>
    <message>
        <source>Estimated cycles per instruction</source>
        <translation>估算的每条指令周期数</translation>
    </message>
    <message>
        <source>Share of stores that missed the level 1 data cache</source>
        <translation>存储未命中 L1 数据缓存的比例</translation>
    </message>
    <message>
        <source>Share of all loads and stores that missed the level 1 data cache</source>
        <translation>所有加载和存储中未命中 L1 数据缓存的比例</translation>
    </message>
    <message>
        <source>Share of all loads and stores that missed every cache</source>
        <translation>所有加载和存储中各级缓存均未命中的比例</translation>
    </message>
    <message>
        <source>Share of all instruction fetches that missed every cache</source>
        <translation>所有取指中各级缓存均未命中的比例</translation>
    </message>
    <message>
        <source>Share of indirect branches whose target was predicted wrongly</source>
        <translation>间接分支目标预测错误的比例</translation>
    </message>
    <message>
        <source>Share by instruction class</source>
        <translation>各指令类别的占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that read memory</source>
        <translation>读内存指令的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that write memory</source>
        <translation>写内存指令的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in instructions that read or write memory</source>
        <translation>读写内存指令的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in floating-point arithmetic</source>
        <translation>浮点运算的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in integer arithmetic</source>
        <translation>整数运算的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in vector instructions</source>
        <translation>向量指令的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in jumps</source>
        <translation>跳转的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in calls</source>
        <translation>调用指令的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in returns</source>
        <translation>返回指令的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in divisions and square roots</source>
        <translation>除法和平方根的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in atomic instructions</source>
        <translation>原子指令的开销占比</translation>
    </message>
    <message>
        <source>Share of the cost that is in the kernel</source>
        <translation>内核的开销占比</translation>
    </message>
    <message>
        <source>Cost by instruction class</source>
        <translation>各指令类别的开销</translation>
    </message>
    <message>
        <source>The cost in instructions that read memory</source>
        <translation>读内存指令的开销</translation>
    </message>
    <message>
        <source>The cost in instructions that write memory</source>
        <translation>写内存指令的开销</translation>
    </message>
    <message>
        <source>The cost in instructions that read or write memory</source>
        <translation>读写内存指令的开销</translation>
    </message>
    <message>
        <source>The cost in floating-point arithmetic</source>
        <translation>浮点运算的开销</translation>
    </message>
    <message>
        <source>The cost in integer arithmetic</source>
        <translation>整数运算的开销</translation>
    </message>
    <message>
        <source>The cost in vector instructions</source>
        <translation>向量指令的开销</translation>
    </message>
    <message>
        <source>The cost in jumps</source>
        <translation>跳转的开销</translation>
    </message>
    <message>
        <source>The cost in calls</source>
        <translation>调用指令的开销</translation>
    </message>
    <message>
        <source>The cost in returns</source>
        <translation>返回指令的开销</translation>
    </message>
    <message>
        <source>The cost in divisions and square roots</source>
        <translation>除法和平方根的开销</translation>
    </message>
    <message>
        <source>The cost in atomic instructions</source>
        <translation>原子指令的开销</translation>
    </message>
    <message>
        <source>Intel cores</source>
        <translation>Intel 核心</translation>
    </message>
    <message>
        <source>Level 2 cache misses per 1,000 instructions</source>
        <translation>每千条指令的 L2 缓存未命中数</translation>
    </message>
    <message>
        <source>Level 3 cache misses per 1,000 instructions</source>
        <translation>每千条指令的 L3 缓存未命中数</translation>
    </message>
    <message>
        <source>Data that the cores read from memory, estimated from level 3 misses</source>
        <translation>核心从内存读取的数据量，由 L3 未命中估算</translation>
    </message>
    <message>
        <source>Cycles in which the front end had nothing to issue, per 1,000 cycles</source>
        <translation>每千周期中前端无可发射的周期数</translation>
    </message>
    <message>
        <source>Cycles in which the back end could take no more work, per 1,000 cycles</source>
        <translation>每千周期中后端无法接收更多工作的周期数</translation>
    </message>
    <message>
        <source>Issue slots lost because the back end could take no more work, per 1,000 slots</source>
        <translation>每千个发射槽中因后端无法接收更多工作而损失的槽数</translation>
    </message>
    <message>
        <source>Fetches that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation>每千条指令中未命中一级 TLB 而命中二级的取指数</translation>
    </message>
    <message>
        <source>Fetches that walked the page tables, per 1,000 instructions</source>
        <translation>每千条指令中引发页表遍历的取指数</translation>
    </message>
    <message>
        <source>Loads that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation>每千条指令中未命中一级 TLB 而命中二级的加载数</translation>
    </message>
    <message>
        <source>Loads that walked the page tables, per 1,000 instructions</source>
        <translation>每千条指令中引发页表遍历的加载数</translation>
    </message>
    <message>
        <source>Stores that missed the first TLB and hit the second, per 1,000 instructions</source>
        <translation>每千条指令中未命中一级 TLB 而命中二级的存储数</translation>
    </message>
    <message>
        <source>Stores that walked the page tables, per 1,000 instructions</source>
        <translation>每千条指令中引发页表遍历的存储数</translation>
    </message>
    <message>
        <source>Scalar single-precision operations per 1,000 cycles</source>
        <translation>每千周期的标量单精度运算次数</translation>
    </message>
    <message>
        <source>Single-precision operations in 128-bit vectors per 1,000 cycles</source>
        <translation>每千周期中 128 位向量的单精度运算次数</translation>
    </message>
    <message>
        <source>Single-precision operations in 256-bit vectors per 1,000 cycles</source>
        <translation>每千周期中 256 位向量的单精度运算次数</translation>
    </message>
    <message>
        <source>Single-precision operations in 512-bit vectors per 1,000 cycles</source>
        <translation>每千周期中 512 位向量的单精度运算次数</translation>
    </message>
    <message>
        <source>Scalar double-precision operations per 1,000 cycles</source>
        <translation>每千周期的标量双精度运算次数</translation>
    </message>
    <message>
        <source>Double-precision operations in 128-bit vectors per 1,000 cycles</source>
        <translation>每千周期中 128 位向量的双精度运算次数</translation>
    </message>
    <message>
        <source>Double-precision operations in 256-bit vectors per 1,000 cycles</source>
        <translation>每千周期中 256 位向量的双精度运算次数</translation>
    </message>
    <message>
        <source>Double-precision operations in 512-bit vectors per 1,000 cycles</source>
        <translation>每千周期中 512 位向量的双精度运算次数</translation>
    </message>
    <message>
        <source>AMD Zen cores</source>
        <translation>AMD Zen 核心</translation>
    </message>
    <message>
        <source>Fetches that missed the level 2 cache, per 1,000 instructions</source>
        <translation>每千条指令中未命中 L2 缓存的取指数</translation>
    </message>
    <message>
        <source>Level 1 data cache fills from local memory, without level 2 prefetches, per 1,000 instructions</source>
        <translation>每千条指令中来自本地内存的 L1 数据缓存填充数，不含 L2 预取</translation>
    </message>
    <message>
        <source>Data that the cores read from local memory, without level 2 prefetches</source>
        <translation>核心从本地内存读取的数据量，不含 L2 预取</translation>
    </message>
    <message>
        <source>Cycles spent waiting for registers, load and store queues or the floating-point unit, per 1,000 cycles</source>
        <translation>每千周期中等待寄存器、加载和存储队列或浮点单元的周期数</translation>
    </message>
    <message>
        <source>Cycles spent waiting for integer schedulers or the retire queue, per 1,000 cycles</source>
        <translation>每千周期中等待整数调度器或退役队列的周期数</translation>
    </message>
    <message>
        <source>Dispatch slots lost because the back end could take no more work, per 1,000 slots</source>
        <translation>每千个分派槽中因后端无法接收更多工作而损失的槽数</translation>
    </message>
    <message>
        <source>Data accesses that missed the first TLB, per 1,000 instructions</source>
        <translation>每千条指令中未命中一级 TLB 的数据访问数</translation>
    </message>
    <message>
        <source>Data accesses that walked the page tables, per 1,000 instructions</source>
        <translation>每千条指令中引发页表遍历的数据访问数</translation>
    </message>
    <message>
        <source>Neoverse cores</source>
        <translation>Neoverse 核心</translation>
    </message>
    <message>
        <source>Reads that missed the system cache, per 1,000 instructions</source>
        <translation>每千条指令中未命中系统缓存的读取数</translation>
    </message>
    <message>
        <source>Level 2 misses times the system cache&apos;s miss rate, per 1,000 instructions</source>
        <translation>每千条指令的 L2 未命中数乘以系统缓存未命中率</translation>
    </message>
    <message>
        <source>How widely the running code is spread over the address space, per 1,000 instructions</source>
        <translation>运行中的代码在地址空间中的分散程度，按每千条指令计</translation>
    </message>
    <message>
        <source>Cycles in which the back end waited for memory, per 1,000 cycles</source>
        <translation>每千周期中后端等待内存的周期数</translation>
    </message>
    <message>
        <source>Fetches that missed the first TLB, per 1,000 instructions</source>
        <translation>每千条指令中未命中一级 TLB 的取指数</translation>
    </message>
    <message>
        <source>NEON instructions per 1,000 cycles</source>
        <translation>每千周期的 NEON 指令数</translation>
    </message>
    <message>
        <source>Scalar floating-point instructions per 1,000 cycles</source>
        <translation>每千周期的标量浮点指令数</translation>
    </message>
    <message>
        <source>SVE instructions per 1,000 cycles</source>
        <translation>每千周期的 SVE 指令数</translation>
    </message>
    <message>
        <source>SVE instructions with no active lane per 1,000 cycles</source>
        <translation>每千周期中没有活动通道的 SVE 指令数</translation>
    </message>
    <message>
        <source>SVE instructions with every lane active per 1,000 cycles</source>
        <translation>每千周期中全部通道活动的 SVE 指令数</translation>
    </message>
    <message>
        <source>SVE instructions with some lanes active per 1,000 cycles</source>
        <translation>每千周期中部分通道活动的 SVE 指令数</translation>
    </message>
    <message>
        <source>Floating-point operations in 256-bit SVE vectors per 1,000 cycles</source>
        <translation>每千周期中 256 位 SVE 向量的浮点运算次数</translation>
    </message>
    <message>
        <source>Floating-point operations in 128-bit SVE vectors per 1,000 cycles</source>
        <translation>每千周期中 128 位 SVE 向量的浮点运算次数</translation>
    </message>
    <message>
        <source>NEON and scalar floating-point operations per 1,000 cycles</source>
        <translation>每千周期的 NEON 和标量浮点运算次数</translation>
    </message>
    <message>
        <source>CMN mesh</source>
        <translation>CMN 网状互连</translation>
    </message>
    <message>
        <source>Memory traffic; retries make it too high near saturation</source>
        <translation>内存流量；接近饱和时会因重试而偏高</translation>
    </message>
    <message>
        <source>Memory traffic between sockets</source>
        <translation>插槽之间的内存流量</translation>
    </message>
    <message>
        <source>Share of memory requests that had to be sent again</source>
        <translation>需要重发的内存请求的比例</translation>
    </message>
    <message>
        <source>Share of system cache accesses that missed</source>
        <translation>系统缓存访问的未命中率</translation>
    </message>
    <message>
        <source>Lines that the snoop filter took from the cores&apos; caches, per 1,000 accesses</source>
        <translation>每千次访问中监听过滤器从核心缓存收回的缓存行数</translation>
    </message>
    <message>
        <source>Snoops per 1,000 system cache accesses</source>
        <translation>每千次系统缓存访问的监听数</translation>
    </message>
    <message>
        <source>Data that PCIe devices read</source>
        <translation>PCIe 设备读取的数据量</translation>
    </message>
    <message>
        <source>Data that PCIe devices wrote</source>
        <translation>PCIe 设备写入的数据量</translation>
    </message>
    <message>
        <source>Broadcast TLB and cache maintenance operations per second</source>
        <translation>每秒广播的 TLB 和缓存维护操作次数</translation>
    </message>
    <message>
        <source>Broadcast TLB invalidations per second</source>
        <translation>每秒广播的 TLB 失效次数</translation>
    </message>
    <message>
        <source>Broadcast branch predictor invalidations per second</source>
        <translation>每秒广播的分支预测器失效次数</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by physical address per second</source>
        <translation>每秒按物理地址广播的指令缓存失效次数</translation>
    </message>
    <message>
        <source>Broadcast instruction cache invalidations by virtual address per second</source>
        <translation>每秒按虚拟地址广播的指令缓存失效次数</translation>
    </message>
    <message>
        <source>Barriers that wait for broadcast maintenance per second</source>
        <translation>每秒等待广播维护操作的屏障数</translation>
    </message>
    <message>
        <source>Page faults per second</source>
        <translation>每秒缺页数</translation>
    </message>
    <message>
        <source>Context switches per second</source>
        <translation>每秒上下文切换次数</translation>
    </message>
    <message>
        <source>Moves of a thread to another CPU per second</source>
        <translation>每秒线程迁移到其他 CPU 的次数</translation>
    </message>
    <message>
        <source>Classes overlap, so their rows add up to more than the total: an addition from memory is a load too.</source>
        <translation>类别之间有重叠，因此各行之和大于总计：带内存操作数的加法同时也是加载。</translation>
    </message>
    <message>
        <source>The instruction mix counts each instruction once.</source>
        <translation>指令构成中每条指令只计一次。</translation>
    </message>
    <message>
        <source>%2 has a mistake at %t3.</source>
        <translation>%2 有错误，位于%t3。</translation>
    </message>
    <message>
        <source>%1: a name is longer than the limit of %2 MiB: %3</source>
        <translation>%1：某个名称超过了 %2 MiB 的上限：%3</translation>
    </message>
    <message>
        <source>%1: a call stack is deeper than the limit of %2 frames</source>
        <translation>%1：某个调用栈超过了 %2 帧的上限</translation>
    </message>
    <message>
        <source>A file with the symbols of %2 is cut short, damaged or still being written, so names and lines there may be missing or wrong. Samples affected: %1.</source>
        <translation>含 %2 符号的某个文件被截断、已损坏或仍在写入，因此其中的名称和代码行可能缺失或有误。受影响的样本：%1 个。</translation>
    </message>
    <message>
        <source>Get a whole copy of the binary, debug file or list of symbols, and open the profile again.</source>
        <translation>请获取二进制文件、调试文件或符号列表的完整副本，再重新打开剖析数据。</translation>
    </message>
    <message>
        <source>Noise comes from each row&apos;s calls: one run cannot show run-to-run noise.</source>
        <translation>噪声来自每行的各次调用：单次运行无法反映运行之间的噪声。</translation>
    </message>
    <message>
        <source>Give each label three runs or more to measure that.</source>
        <translation>请为每个标签提供至少三次运行，以测量这种波动。</translation>
    </message>
    <message>
        <source>%2 and %3 ran the same build of %4: the build ids are equal, also those of the libraries they share.</source>
        <translation>%2 和 %3 运行的是 %4 的同一构建：构建 ID 相同，共用的库也是如此。</translation>
    </message>
    <message>
        <source>A change then comes from the input, the settings or the machine.</source>
        <translation>因此变化来自输入、设置或机器。</translation>
    </message>
    <message>
        <source>Some of the changes are in inlined functions. Builds may divide the same work differently between such a function and its caller.</source>
        <translation>部分变化位于内联函数中。不同构建可能以不同方式在这类函数及其调用者之间划分同样的工作。</translation>
    </message>
    <message>
        <source>Turn inlined functions off (--no-inline) to see whether the caller changed as a whole.</source>
        <translation>请关闭内联函数（--no-inline），查看调用者整体是否有变化。</translation>
    </message>
    <message>
        <source>inclusive</source>
        <translation>含调用</translation>
    </message>
    <message>
        <source>self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>slower, under %L1×</source>
        <translation>变慢，不足 %L1×</translation>
    </message>
    <message>
        <source>faster, under %L1×</source>
        <translation>变快，不足 %L1×</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>无明显变化</translation>
    </message>
    <message>
        <source>%L1× slower</source>
        <translation>变慢 %L1×</translation>
    </message>
    <message>
        <source>%L1× faster</source>
        <translation>变快 %L1×</translation>
    </message>
    <message>
        <source>partly inlined</source>
        <translation>部分内联</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>内联</translation>
    </message>
    <message>
        <source>inlined in %1</source>
        <translation>在 %1 中内联</translation>
    </message>
    <message>
        <source>There is no measure of noise: the values are exact, and one run cannot show run-to-run noise.</source>
        <translation>无法衡量噪声：数值是精确的，而单次运行无法反映运行之间的噪声。</translation>
    </message>
    <message>
        <source>The totals of %2 and %1 are over different calls</source>
        <translation>%2 和 %1 的总计涵盖的调用不同</translation>
    </message>
    <message>
        <source>No clear change from %2 to %1</source>
        <translation>从 %2 到 %1 无明显变化</translation>
    </message>
    <message>
        <source>From %2 to %1</source>
        <translation>从 %2 到 %1</translation>
    </message>
    <message>
        <source>%1 may be %L3× slower than %2</source>
        <translation>%1 可能比 %2 慢 %L3×</translation>
    </message>
    <message>
        <source>%1 may be %L3× faster than %2</source>
        <translation>%1 可能比 %2 快 %L3×</translation>
    </message>
    <message>
        <source>%1 is %L3× slower than %2 in this run</source>
        <translation>本次运行中 %1 比 %2 慢 %L3×</translation>
    </message>
    <message>
        <source>%1 is %L3× faster than %2 in this run</source>
        <translation>本次运行中 %1 比 %2 快 %L3×</translation>
    </message>
    <message>
        <source>%1 is %L3× slower than %2</source>
        <translation>%1 比 %2 慢 %L3×</translation>
    </message>
    <message>
        <source>%1 is %L3× faster than %2</source>
        <translation>%1 比 %2 快 %L3×</translation>
    </message>
    <message>
        <source>%t1. Largest finding in this run: %2, %t3</source>
        <translation>%t1。本次运行中最大的发现：%2，%t3</translation>
    </message>
    <message>
        <source>%t1. Largest finding: %2, %t3</source>
        <translation>%t1。最大的发现：%2，%t3</translation>
    </message>
    <message>
        <source>Under %L1× but beyond noise: %2 slower, %3 faster.</source>
        <translation>不足 %L1× 但超出噪声：%2 行变慢，%3 行变快。</translation>
    </message>
    <message>
        <source>Taken for the same module: %1.</source>
        <translation>视为同一模块：%1。</translation>
    </message>
    <message>
        <source>%1: looks like the header of a table, but has no rows</source>
        <translation>%1：看起来是表头，但没有数据行</translation>
    </message>
    <message>
        <source>The file seems to break off at line %2, so its last readings may be missing or incomplete.</source>
        <translation>文件似乎在第 %2 行中断，因此最后的读数可能缺失或不完整。</translation>
    </message>
    <message>
        <source>Let perf stat finish, and copy all of its output.</source>
        <translation>请让 perf stat 运行结束，并复制其全部输出。</translation>
    </message>
    <message>
        <source>%1: its names add up to more than %2 MiB, too much for its size</source>
        <translation>%1：其中的名称合计超过 %2 MiB，与文件大小不相称</translation>
    </message>
    <message>
        <source>Line %2 is the last and has no line end. If the file was cut short there, its values are incomplete.</source>
        <translation>第 %2 行是最后一行且没有换行符。如果文件在此处被截断，该行的值就不完整。</translation>
    </message>
    <message>
        <source>expected &apos;=&apos; and a number or a range, like %1=6..8</source>
        <translation>应为“=”和一个数或范围，例如 %1=6..8</translation>
    </message>
    <message>
        <source>the filter has more than %1 terms</source>
        <translation>筛选条件超过 %1 项</translation>
    </message>
    <message>
        <source>The stacks have too many frames to prune or balance inclusive cost. Filter them first, or use self cost.</source>
        <translation>调用栈的栈帧过多，无法对含调用开销做剪枝或负载均衡分析。请先筛选，或改用自身开销。</translation>
    </message>
    <message>
        <source>a sample&apos;s weight, count or share of time is out of range</source>
        <translation>某个样本的权重、计数或时间占比超出范围</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB, too much for its size</source>
        <translation>解压后超过 %1 MiB，与文件大小不相称</translation>
    </message>
    <message>
        <source>Instructions executed</source>
        <translation>已执行的指令数</translation>
    </message>
    <message>
        <source>Reads of data</source>
        <translation>数据读取次数</translation>
    </message>
    <message>
        <source>Writes of data</source>
        <translation>数据写入次数</translation>
    </message>
    <message>
        <source>Instruction fetches that missed the simulated first-level cache</source>
        <translation>未命中模拟一级缓存的取指次数</translation>
    </message>
    <message>
        <source>Reads that missed the simulated first-level cache</source>
        <translation>未命中模拟一级缓存的读取次数</translation>
    </message>
    <message>
        <source>Writes that missed the simulated first-level cache</source>
        <translation>未命中模拟一级缓存的写入次数</translation>
    </message>
    <message>
        <source>Instruction fetches that missed the simulated last-level cache</source>
        <translation>未命中模拟末级缓存的取指次数</translation>
    </message>
    <message>
        <source>Reads that missed the simulated last-level cache</source>
        <translation>未命中模拟末级缓存的读取次数</translation>
    </message>
    <message>
        <source>Writes that missed the simulated last-level cache</source>
        <translation>未命中模拟末级缓存的写入次数</translation>
    </message>
    <message>
        <source>Conditional branches executed</source>
        <translation>已执行的条件分支数</translation>
    </message>
    <message>
        <source>Conditional branches that the simulated predictor got wrong</source>
        <translation>模拟预测器预测错误的条件分支数</translation>
    </message>
    <message>
        <source>Indirect branches executed</source>
        <translation>已执行的间接分支数</translation>
    </message>
    <message>
        <source>Indirect branches that the simulated predictor got wrong</source>
        <translation>模拟预测器预测错误的间接分支数</translation>
    </message>
    <message>
        <source>the default event is not there</source>
        <translation>默认事件不存在</translation>
    </message>
    <message>
        <source>That is an estimate, which a precise event such as cycles:pp does not need. --skid none leaves them where perf put them.</source>
        <translation>这是估计；cycles:pp 等精确事件不需要校正。--skid none 会让样本留在 perf 记录的位置。</translation>
    </message>
    <message>
        <source>jump or call</source>
        <translation>跳转或调用</translation>
    </message>
    <message>
        <source>plain store</source>
        <translation>纯存储</translation>
    </message>
    <message>
        <source>divide in registers</source>
        <translation>寄存器内除法</translation>
    </message>
    <message>
        <source>vector in registers</source>
        <translation>寄存器内向量</translation>
    </message>
    <message>
        <source>float in registers</source>
        <translation>寄存器内浮点</translation>
    </message>
    <message>
        <source>integer in registers</source>
        <translation>寄存器内整数</translation>
    </message>
    <message>
        <source>atomic load</source>
        <translation>原子加载</translation>
    </message>
    <message>
        <source>a session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>a pprof profile</source>
        <translation>pprof 剖析数据</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>an SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>a ratio set</source>
        <translation>比率集</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1 cannot be read, so what it holds is not known: %t2</source>
        <translation>无法读取 %1，因此不知道其中的内容：%t2</translation>
    </message>
    <message>
        <source>%t1; %t2</source>
        <translation>%t1；%t2</translation>
    </message>
    <message>
        <source>metrics %1</source>
        <translation>指标 %1</translation>
    </message>
    <message>
        <source>filters %1</source>
        <translation>筛选 %1</translation>
    </message>
    <message>
        <source>notes on %1</source>
        <translation>关于 %1 的备注</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>%1 is also an input.</source>
        <translation>%1 同时也是输入文件。</translation>
    </message>
    <message>
        <source>%1 holds something other than %t2.</source>
        <translation>%1 的内容不是%t2。</translation>
    </message>
    <message>
        <source>%1 has been replaced by a session of other samples.</source>
        <translation>%1 已被含有其他样本的会话替换。</translation>
    </message>
    <message>
        <source>%1 holds work that would be lost: %t2.</source>
        <translation>%1 中的这些工作将会丢失：%t2。</translation>
    </message>
    <message>
        <source>Check DEBUGINFOD_URLS and the network.</source>
        <translation>请检查 DEBUGINFOD_URLS 和网络。</translation>
    </message>
    <message>
        <source>Install libdebuginfod.</source>
        <translation>请安装 libdebuginfod。</translation>
    </message>
    <message>
        <source>Lines of a name and a count are read as folded stacks, which have no times. If these are measurements, put a header above them, or use --input table.</source>
        <translation>由名称和计数组成的行按折叠栈读取，折叠栈没有时间。如果这些是测量值，请在上方加一行表头，或使用 --input table。</translation>
    </message>
    <message>
        <source>Lines that are not Austin&apos;s samples were skipped: %1, from line %2: %3</source>
        <translation>已跳过不是 Austin 样本的行：%1，从第 %2 行起：%3</translation>
    </message>
    <message>
        <source>Use austin -o FILE to keep its output apart from the program&apos;s.</source>
        <translation>使用 austin -o FILE 将其输出与程序的输出分开。</translation>
    </message>
    <message>
        <source>The file lacks Austin&apos;s &quot;# mode:&quot; line, so its values are taken for wall-clock microseconds.</source>
        <translation>文件缺少 Austin 的 &quot;# mode:&quot; 行，因此其值按实际时间的微秒数处理。</translation>
    </message>
    <message>
        <source>If they are of -s or -m, put &quot;# mode: cpu&quot; or &quot;# mode: memory&quot; above them.</source>
        <translation>如果它们来自 -s 或 -m，请在上方加上 &quot;# mode: cpu&quot; 或 &quot;# mode: memory&quot;。</translation>
    </message>
    <message>
        <source>%1: holds no samples as Austin prints them, like &quot;P12;T34;app.py:main:7 105&quot;</source>
        <translation>%1：没有 Austin 输出格式的样本，例如 &quot;P12;T34;app.py:main:7 105&quot;</translation>
    </message>
    <message>
        <source>Run hyperfine once for each command.</source>
        <translation>请为每条命令单独运行 hyperfine。</translation>
    </message>
    <message>
        <source>Lines that are no part of a stack with a count were skipped: %1, from line %2: %3</source>
        <translation>已跳过不属于任何带计数调用栈的行：%1，从第 %2 行起：%3</translation>
    </message>
    <message>
        <source>Aggregate with count() or sum(), and use dtrace -o FILE to keep other output apart.</source>
        <translation>请用 count() 或 sum() 聚合，并用 dtrace -o FILE 将其他输出分开。</translation>
    </message>
    <message>
        <source>The last stack has no count, so the file was cut short. DTrace prints the largest counts last.</source>
        <translation>最后一个调用栈没有计数，说明文件被截断。DTrace 最后输出最大的计数。</translation>
    </message>
    <message>
        <source>Let dtrace finish, and copy all of its output.</source>
        <translation>请等 dtrace 运行结束，并复制其全部输出。</translation>
    </message>
    <message>
        <source>%1: holds no DTrace stack with a count. Aggregate with count() or sum().</source>
        <translation>%1：没有带计数的 DTrace 调用栈。请用 count() 或 sum() 聚合。</translation>
    </message>
    <message>
        <source>Every line ends in two numbers, as for a differential flame graph. They are the events &quot;before&quot; and &quot;after&quot;.</source>
        <translation>每行都以两个数字结尾，如同差分火焰图的输入。它们是事件 &quot;before&quot; 和 &quot;after&quot;。</translation>
    </message>
    <message>
        <source>The weights look like sums of varying periods. The intervals assume that one sample weighs %2, as the lighter stacks do.</source>
        <translation>权重看起来是不同采样周期之和。置信区间假定一个样本的权重为 %2，与较轻的调用栈相同。</translation>
    </message>
    <message>
        <source>If a sample weighs less, the intervals are too wide: give its mean weight with --period.</source>
        <translation>如果样本权重更小，置信区间会过宽：请用 --period 给出其平均权重。</translation>
    </message>
    <message>
        <source>Austin&apos;s samples</source>
        <translation>Austin 的样本</translation>
    </message>
    <message>
        <source>DTrace&apos;s stacks</source>
        <translation>DTrace 的调用栈</translation>
    </message>
    <message>
        <source>%1: there is no format called %2. Choose with --input %3.</source>
        <translation>%1：没有名为 %2 的格式。请用 --input %3 选择。</translation>
    </message>
    <message>
        <source>%1: holds nothing in the format that --input %2 asks for.</source>
        <translation>%1：不含 --input %2 所指定格式的内容。</translation>
    </message>
    <message>
        <source>%1: fits several formats: %t2. Choose with --input %3.</source>
        <translation>%1：符合多种格式：%t2。请用 --input %3 选择。</translation>
    </message>
    <message>
        <source>%1: is in no format that pclens reads. It reads %t2 and its own sessions. If it is one of them, name it with --input.</source>
        <translation>%1：不是 pclens 能读取的格式。它能读取%t2以及自己的会话。如果是其中之一，请用 --input 指明。</translation>
    </message>
    <message>
        <source>Samples in code that was gone when the profile was written, as after dlclose(), have no module or name: %1. gperftools lists the mappings only at the end.</source>
        <translation>位于写入剖析数据时已卸载的代码（如 dlclose() 之后）中的样本没有模块和名称：%1。gperftools 只在结束时列出映射。</translation>
    </message>
    <message>
        <source>Call ProfilerStop() before the library is unloaded, or keep it loaded with LD_PRELOAD or RTLD_NODELETE.</source>
        <translation>请在卸载库之前调用 ProfilerStop()，或用 LD_PRELOAD 或 RTLD_NODELETE 使其保持加载。</translation>
    </message>
    <message>
        <source>The list of mappings at the end of the profile is cut short. Samples outside what is left of it have no module or name: %1.</source>
        <translation>剖析数据末尾的映射列表被截断。剩余部分之外的样本没有模块和名称：%1。</translation>
    </message>
    <message>
        <source>Samples in code that has no file, as when a JIT compiler made it, have no module or name: %1.</source>
        <translation>位于没有文件的代码（如 JIT 编译器生成的代码）中的样本没有模块和名称：%1。</translation>
    </message>
    <message>
        <source>Record with perf, and have the runtime write a perf map or a jitdump file.</source>
        <translation>请用 perf 录制，并让运行时写出 perf map 或 jitdump 文件。</translation>
    </message>
    <message>
        <source>Samples with a caller in no mapped file: %1. That code was unloaded or generated, or the unwinder went astray. Their self cost is right.</source>
        <translation>调用者不在任何映射文件中的样本：%1。该代码已卸载或是生成的，或者栈回溯出错。它们的自身开销是正确的。</translation>
    </message>
    <message>
        <source>Keep libraries loaded until the profile is written, and build with -fno-omit-frame-pointer.</source>
        <translation>请在写出剖析数据之前保持库处于加载状态，并用 -fno-omit-frame-pointer 构建。</translation>
    </message>
    <message>
        <source>The time of a graph partition is given without that of the primitives that ran inside it.</source>
        <translation>图分区的时间不含在其中运行的原语的时间。</translation>
    </message>
    <message>
        <source>%3 is cut short or damaged at byte %2. Of that file, only what comes before is shown.</source>
        <translation>%3 在第 %2 字节处被截断或损坏。该文件只显示此前的内容。</translation>
    </message>
    <message>
        <source>Damaged records were skipped: %1, starting near byte %2 of %3.</source>
        <translation>已跳过损坏的记录：%1，始于 %3 的第 %2 字节附近。</translation>
    </message>
    <message>
        <source>Older samples were overwritten, so the counts start at the first sample that each counter kept.</source>
        <translation>较早的样本已被覆盖，因此计数从每个计数器保留的第一个样本开始。</translation>
    </message>
    <message>
        <source>To keep more, record with a larger buffer (perf record -m 16M), or without --overwrite.</source>
        <translation>要保留更多，请用更大的缓冲区录制（perf record -m 16M），或不使用 --overwrite。</translation>
    </message>
    <message>
        <source>Events took turns on the counters: %2 had one for as little as %3 of the time. Their samples are scaled up to the whole.</source>
        <translation>事件轮流使用计数器：%2 只有 %3 的时间占有计数器。其样本已按比例放大到整体。</translation>
    </message>
    <message>
        <source>For totals that are counted throughout, record fewer events at a time.</source>
        <translation>要得到全程计数的总量，请每次录制更少的事件。</translation>
    </message>
    <message>
        <source>A recording made with --threads is a folder of files, and data.%2 is not beside this one, so samples are missing.</source>
        <translation>用 --threads 录制的数据是一个文件夹，而 data.%2 不在此文件旁边，因此缺少样本。</translation>
    </message>
    <message>
        <source>Copy the whole folder, with the names of its files unchanged, and open that.</source>
        <translation>请复制整个文件夹，保持文件名不变，然后打开该文件夹。</translation>
    </message>
    <message>
        <source>Stacks that fill the %2 frames that perf record --off-cpu keeps, and so may lack their outer callers: %1.</source>
        <translation>占满 perf record --off-cpu 保留的 %2 个栈帧、因而可能缺少外层调用者的调用栈：%1。</translation>
    </message>
    <message>
        <source>For whole stacks, record with -g -e context-switches/period=1/ --switch-events.</source>
        <translation>要得到完整的调用栈，请用 -g -e context-switches/period=1/ --switch-events 录制。</translation>
    </message>
    <message>
        <source>Calls of socketcall by 32-bit programs, which are left out of io-calls and io-bytes because their end does not show whether they sent or received: %1.</source>
        <translation>32 位程序对 socketcall 的调用未计入 io-calls 和 io-bytes，因为其结束记录看不出是发送还是接收：%1。</translation>
    </message>
    <message>
        <source>Build the program for 64 bits.</source>
        <translation>请将程序构建为 64 位。</translation>
    </message>
    <message>
        <source>perf scales a task&apos;s count on each kind of core up to the whole run. Here each kind has only its own part, so that they add up.</source>
        <translation>perf 会把任务在每种核心上的计数放大到整个运行。这里每种核心只有自己的部分，因此可以相加。</translation>
    </message>
    <message>
        <source>The multiplexed counts of the kinds of core were taken to be of a task, and scaled down to add up. If they are of whole CPUs (perf stat -a), they are now too small.</source>
        <translation>各种核心的复用计数被视为属于一个任务，并已缩小以便相加。如果它们来自整个 CPU（perf stat -a），则现在偏小。</translation>
    </message>
    <message>
        <source>Put perf&apos;s command line above the counts, or count cpu-clock too.</source>
        <translation>请把 perf 的命令行放在计数上方，或同时统计 cpu-clock。</translation>
    </message>
    <message>
        <source>One kind of core cannot count %2, so that count and the ratios with it cover only the others.</source>
        <translation>有一种核心无法统计 %2，因此该计数及用到它的比率只涵盖其他核心。</translation>
    </message>
    <message>
        <source>Each cgroup is listed as a thread, without the counts of the listed cgroups that lie inside it.</source>
        <translation>每个 cgroup 作为一个线程列出，不含其内部已列出的 cgroup 的计数。</translation>
    </message>
    <message>
        <source>The event got no counter: count fewer events, use longer intervals, or turn off the NMI watchdog.</source>
        <translation>该事件未分到计数器：请统计更少的事件、使用更长的时间间隔，或关闭 NMI 看门狗。</translation>
    </message>
    <message>
        <source>%1: holds no counts, only the ratios that perf stat prints with --metric-only or --topdown. Run it without them, or with -M in place of --topdown.</source>
        <translation>%1：不含计数，只有 perf stat 在 --metric-only 或 --topdown 下输出的比率。请去掉这些选项运行，或用 -M 代替 --topdown。</translation>
    </message>
    <message>
        <source>The column &quot;%2&quot; holds remarks, and is no part of the names.</source>
        <translation>列 &quot;%2&quot; 包含备注，不属于名称。</translation>
    </message>
    <message>
        <source>If it tells series apart, call it &quot;variant&quot; and fill it in every row.</source>
        <translation>如果它用于区分序列，请将其命名为 &quot;variant&quot; 并在每行填写。</translation>
    </message>
    <message>
        <source>%2 is held at 100%, because more misses than accesses were counted. The misses may include those of prefetches or stores, or the events were counted at different times.</source>
        <translation>%2 被限制为 100%，因为统计到的未命中多于访问。未命中可能包含预取或存储的未命中，或者这些事件是在不同时间统计的。</translation>
    </message>
    <message>
        <source>Misses per 1,000 instructions do not depend on the accesses.</source>
        <translation>每 1,000 条指令的未命中数与访问次数无关。</translation>
    </message>
    <message>
        <source>%2 covers only the cores of %3, since the other kinds lack some of its events.</source>
        <translation>%2 只涵盖 %3 的核心，因为其他种类的核心缺少它的部分事件。</translation>
    </message>
    <message>
        <source>The events need %2 general counters, and a core of this kind usually has %3, so they took turns. The recording does not say for how long, so their totals are too low. Shares and ratios within a group hold.</source>
        <translation>这些事件需要 %2 个通用计数器，而此类核心通常有 %3 个，因此它们轮流使用。录制数据未说明各用了多久，因此总量偏低。占比和同组内的比率仍然成立。</translation>
    </message>
    <message>
        <source>Record fewer events at a time, or as groups with their times: perf record --running-time -e &apos;{A,B}:S&apos;.</source>
        <translation>请每次录制更少的事件，或按组录制并带上时间：perf record --running-time -e &apos;{A,B}:S&apos;。</translation>
    </message>
    <message>
        <source>perf could not write all of its file: %t1.</source>
        <translation>perf 未能写完其文件：%t1。</translation>
    </message>
    <message>
        <source>perf recorded nothing and ended with status %1; its output says why.</source>
        <translation>perf 未录制任何内容，以状态 %1 结束；原因见其输出。</translation>
    </message>
    <message>
        <source>perf ended with status %1 and left an incomplete file, as when it is killed or the disk is full for a while.</source>
        <translation>perf 以状态 %1 结束并留下了不完整的文件，例如被终止或磁盘一度已满。</translation>
    </message>
    <message>
        <source>%t1 %2 is as it was.</source>
        <translation>%t1 %2 保持原样。</translation>
    </message>
    <message>
        <source>%t1 %2 was not written.</source>
        <translation>%t1 %2 未写入。</translation>
    </message>
    <message>
        <source>%t1 What was recorded is in %2.</source>
        <translation>%t1 已录制的内容在 %2 中。</translation>
    </message>
    <message>
        <source>%1: is a folder, but neither an HPCToolkit database, as it has no meta.db, nor a recording of perf&apos;s, as it has no file called data. To merge the files in it, give each of them.</source>
        <translation>%1：是文件夹，但既不是 HPCToolkit 数据库（没有 meta.db），也不是 perf 的录制数据（没有名为 data 的文件）。要合并其中的文件，请逐个给出。</translation>
    </message>
    <message>
        <source>Another file had the path of %2 when the recording ended, so nothing identifies the build that ran, and functions there have no names. Samples affected: %1.</source>
        <translation>录制结束时 %2 的路径已被另一个文件占用，因此无法确定运行的是哪个构建，其中的函数没有名称。受影响的样本：%1。</translation>
    </message>
    <message>
        <source>Give each build a path of its own; or record with --buildid-mmap, keep a copy of each build and point --debug-path at them.</source>
        <translation>请为每个构建使用单独的路径；或用 --buildid-mmap 录制，保留每个构建的副本，并让 --debug-path 指向它们。</translation>
    </message>
    <message>
        <source>Link with --build-id; with perf, record with --buildid-all and without -z, or with --buildid-mmap.</source>
        <translation>请用 --build-id 链接；使用 perf 时，用 --buildid-all 且不带 -z 录制，或用 --buildid-mmap 录制。</translation>
    </message>
    <message>
        <source>The debug information of %2 is damaged, or in a form that this build&apos;s elfutils cannot read, so there are no source lines or inlined functions. Samples affected: %1.</source>
        <translation>%2 的调试信息已损坏，或其格式是此构建的 elfutils 无法读取的，因此没有源代码行和内联函数。受影响的样本：%1。</translation>
    </message>
    <message>
        <source>Get a whole copy of it, or build again with plain -g.</source>
        <translation>请获取完整的副本，或用普通的 -g 重新构建。</translation>
    </message>
    <message>
        <source>The debug information of %2 needs a file that dwz made, which was not found, so there are no source lines or inlined functions. Samples affected: %1.</source>
        <translation>%2 的调试信息需要 dwz 生成的一个文件，但未找到，因此没有源代码行和内联函数。受影响的样本：%1。</translation>
    </message>
    <message>
        <source>Install the whole debug package, or point --debug-path at the folder that holds its .dwz folder.</source>
        <translation>请安装完整的调试包，或让 --debug-path 指向包含其 .dwz 文件夹的文件夹。</translation>
    </message>
    <message>
        <source>A .dwo file of %2 is from another build, damaged, or compressed with zstd, so some inlined functions count as their callers. Samples there: %1.</source>
        <translation>%2 的某个 .dwo 文件来自其他构建、已损坏或经 zstd 压缩，因此部分内联函数计入其调用者。其中的样本：%1。</translation>
    </message>
    <message>
        <source>Use the .dwo files of the recorded build, and unpack them with objcopy --decompress-debug-sections.</source>
        <translation>请使用所录制构建的 .dwo 文件，并用 objcopy --decompress-debug-sections 解压。</translation>
    </message>
    <message>
        <source>The split debug information of %2 is in a .dwp package, which this build&apos;s elfutils cannot read, so inlined functions count as their callers. Samples there: %1.</source>
        <translation>%2 的分离调试信息位于 .dwp 包中，此构建的 elfutils 无法读取，因此内联函数计入其调用者。其中的样本：%1。</translation>
    </message>
    <message>
        <source>Keep the .dwo files in the build folder, compile without -gsplit-dwarf, or build pclens with elfutils 0.191 or later.</source>
        <translation>请把 .dwo 文件保留在构建文件夹中、不带 -gsplit-dwarf 编译，或用 elfutils 0.191 或更高版本构建 pclens。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln module(s)</source>
        <translation>
            <numerusform>%Ln 个模块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln function(s)</source>
        <translation>
            <numerusform>%Ln 个函数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction(s)</source>
        <translation>
            <numerusform>%Ln 条指令</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation>
            <numerusform>%Ln 个类别</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln 个线程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln process(es)</source>
        <translation>
            <numerusform>%Ln 个进程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s)</source>
        <translation>
            <numerusform>%Ln 个来源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) of labels</source>
        <translation>
            <numerusform>%Ln 组标签</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln 个 CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slice(s)</source>
        <translation>
            <numerusform>%Ln 个时间片</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare by function, or save a run as a session before you edit its source.</source>
        <translation>请按函数比较，或在修改源代码之前把运行保存为会话。</translation>
    </message>
    <message>
        <source>No changes from the baseline %2 are shown. %t3</source>
        <translation>未显示相对基线 %2 的变化。%t3</translation>
    </message>
    <message>
        <source>Times, threads, CPUs and addresses belong to one run, as %1 does.</source>
        <translation>时间、线程、CPU 和地址只属于一次运行，%1 也是如此。</translation>
    </message>
    <message>
        <source>Balance is hidden, since there is only one thread or source.</source>
        <translation>只有一个线程或来源，因此隐藏了负载均衡。</translation>
    </message>
    <message>
        <source>Record a program with threads, or open the files of several ranks or hosts together.</source>
        <translation>请录制多线程程序，或同时打开多个 rank 或主机的文件。</translation>
    </message>
    <message>
        <source>Code and the views of calls are hidden. %t2</source>
        <translation>代码和调用视图已隐藏。%t2</translation>
    </message>
    <message>
        <source>The views of calls are hidden. %t2</source>
        <translation>调用视图已隐藏。%t2</translation>
    </message>
    <message>
        <source>Code is hidden. %t2</source>
        <translation>代码视图已隐藏。%t2</translation>
    </message>
    <message>
        <source>The timeline is hidden. %t2</source>
        <translation>时间线已隐藏。%t2</translation>
    </message>
    <message>
        <source>The Charts tab shows when and where.</source>
        <translation>“图表”标签页显示时间和位置。</translation>
    </message>
    <message>
        <source>run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>时间间隔</translation>
    </message>
    <message>
        <source>time slice of %L1</source>
        <translation>%L1 的时间片</translation>
    </message>
    <message>
        <source>%t1 and CPU</source>
        <translation>%t1和 CPU</translation>
    </message>
    <message>
        <source>%t1 and core, socket or thread</source>
        <translation>%t1和核心、插槽或线程</translation>
    </message>
    <message>
        <source>These timings do not say when they were taken. A histogram can show them in run order.</source>
        <translation>这些计时数据未记录测量时间。直方图可按运行顺序显示它们。</translation>
    </message>
    <message>
        <source>measurement</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>The baseline %1 has no values of %2 per %t3.</source>
        <translation>基线 %1 没有每个%t3的 %2 值。</translation>
    </message>
    <message>
        <source>The input holds sums rather than samples, so there are no intervals.</source>
        <translation>输入的是总和而非样本，因此没有置信区间。</translation>
    </message>
    <message>
        <source>values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Each value was measured, not sampled. Charts shows how they vary.</source>
        <translation>每个值都是测量所得，而非采样。“图表”显示它们的波动。</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>These are counts, not samples. Charts shows them over time.</source>
        <translation>这些是计数，不是样本。“图表”显示它们随时间的变化。</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>代码行</translation>
    </message>
    <message>
        <source>line</source>
        <translation>代码行</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Instruction class</source>
        <translation>指令类别</translation>
    </message>
    <message>
        <source>instruction class</source>
        <translation>指令类别</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Time slice</source>
        <translation>时间片</translation>
    </message>
    <message>
        <source>time slice</source>
        <translation>时间片</translation>
    </message>
    <message>
        <source>a key&apos;s column refers to something that is not there</source>
        <translation>某个键的列引用了不存在的内容</translation>
    </message>
    <message>
        <source>Inclusive %1 of %3 per %t2</source>
        <translation>每个%t2中 %3 的 %1（含调用）</translation>
    </message>
    <message>
        <source>%1 of %3 per %t2</source>
        <translation>每个%t2中 %3 的 %1</translation>
    </message>
    <message>
        <source>All %1 per %t2</source>
        <translation>每个%t2的全部 %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>How many have each value</source>
        <translation>各个值的出现次数</translation>
    </message>
    <message>
        <source>There are no samples to test that against noise.</source>
        <translation>没有样本可用来检验这是否属于噪声。</translation>
    </message>
    <message>
        <source>They differ by more than sampling noise.</source>
        <translation>它们的差异超出了采样噪声。</translation>
    </message>
    <message>
        <source>The differences may be only sampling noise.</source>
        <translation>这些差异可能只是采样噪声。</translation>
    </message>
    <message>
        <source>None has a value.</source>
        <translation>均无值。</translation>
    </message>
    <message>
        <source>Each has %L1.</source>
        <translation>各为 %L1。</translation>
    </message>
    <message>
        <source>%1 is %L2 above the mean.</source>
        <translation>%1 比均值高 %L2。</translation>
    </message>
    <message>
        <source>Left out for having no value: %1.</source>
        <translation>因无值而略去：%1。</translation>
    </message>
    <message>
        <source>%1 from %L2 to %L3</source>
        <translation>%1：%L2 至 %L3</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Select a row to chart it below.</source>
        <translation>选择一行，在下方查看其图表。</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The least that any source, process or thread has.</source>
        <translation>各来源、进程或线程中的最小值。</translation>
    </message>
    <message>
        <source>What each would have if the work were even.</source>
        <translation>负载均匀时每个应有的值。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The most that any source, process or thread has.</source>
        <translation>各来源、进程或线程中的最大值。</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>超出量</translation>
    </message>
    <message>
        <source>Max less mean: what the busiest would save if the work were even.</source>
        <translation>最大值减均值：若负载均匀，最忙者可节省的量。</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不均衡度</translation>
    </message>
    <message>
        <source>The excess as a part of the mean. One that is dimmed and has a ~ may be sampling noise.</source>
        <translation>超出量占均值的比例。变淡且带 ~ 的可能是采样噪声。</translation>
    </message>
    <message>
        <source>Max at</source>
        <translation>最大值位于</translation>
    </message>
    <message>
        <source>The source, process or thread that has the most.</source>
        <translation>值最大的来源、进程或线程。</translation>
    </message>
    <message>
        <source>%L1 of what the filters pass</source>
        <translation>占通过筛选部分的 %L1</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>样本数：%1</translation>
    </message>
    <message>
        <source>%t1: %L2, or %L3 of this bar</source>
        <translation>%t1：%L2，占此条的 %L3</translation>
    </message>
    <message>
        <source>Slices of %L1.</source>
        <translation>时间片长 %L1。</translation>
    </message>
    <message>
        <source>The %1 largest of %2.</source>
        <translation>%2 项中最大的 %1 项。</translation>
    </message>
    <message>
        <source>The %1 of %2 that have the most of the ratio&apos;s events.</source>
        <translation>共 %2 个，显示该比率的事件最多的 %1 个。</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>共 %2 个，显示前 %1 个。</translation>
    </message>
    <message>
        <source>Some events were badly multiplexed.</source>
        <translation>部分事件被严重复用。</translation>
    </message>
    <message>
        <source>Whiskers are 95% intervals; pale bars rest on few samples.</source>
        <translation>误差线为 95% 置信区间；浅色条的样本很少。</translation>
    </message>
    <message>
        <source>Classes are not corrected for skid.</source>
        <translation>类别未校正滑移。</translation>
    </message>
    <message>
        <source>Instruction mix of %1 over time</source>
        <translation>%1 的指令构成随时间的变化</translation>
    </message>
    <message>
        <source>Instruction mix of %1 per %t2</source>
        <translation>每个%t2的 %1 指令构成</translation>
    </message>
    <message>
        <source>%1 per %t2</source>
        <translation>每个%t2的 %1</translation>
    </message>
    <message>
        <source>%1 · %2total %L3</source>
        <translation>%1 · %2合计 %L3</translation>
    </message>
    <message>
        <source>%1 · %2overall %L3</source>
        <translation>%1 · %2总体 %L3</translation>
    </message>
    <message>
        <source>%t1: no value</source>
        <translation>%t1：无值</translation>
    </message>
    <message>
        <source>%t1: %L2</source>
        <translation>%t1：%L2</translation>
    </message>
    <message>
        <source>95% interval: %L1</source>
        <translation>95% 置信区间：%L1</translation>
    </message>
    <message>
        <source>counted for %L1 of the time</source>
        <translation>计数时间占 %L1</translation>
    </message>
    <message>
        <source>few samples</source>
        <translation>样本很少</translation>
    </message>
    <message>
        <source>past the warning level of %L1</source>
        <translation>超过警戒值 %L1</translation>
    </message>
    <message>
        <source>Baseline: %L1 · change %t2 · %t3</source>
        <translation>基线：%L1 · 变化 %t2 · %t3</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>变差</translation>
    </message>
    <message>
        <source>better</source>
        <translation>变好</translation>
    </message>
    <message>
        <source>warning level %L1</source>
        <translation>警戒值 %L1</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>%1: %2 (%L3)</source>
        <translation>%1：%2（%L3）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%t1 per %t2</source>
        <translation>每个%t2的 %t1</translation>
    </message>
    <message>
        <source>Share at or above</source>
        <translation>不低于该值的占比</translation>
    </message>
    <message>
        <source>Share at or below</source>
        <translation>不高于该值的占比</translation>
    </message>
    <message>
        <source>Share of the series</source>
        <translation>占序列的比例</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>No values to draw</source>
        <translation>没有可绘制的值</translation>
    </message>
    <message>
        <source>Place in the run</source>
        <translation>运行中的序号</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 至 %L2</translation>
    </message>
    <message>
        <source>%L1 or more</source>
        <translation>%L1 及以上</translation>
    </message>
    <message>
        <source>%L1 or less</source>
        <translation>%L1 及以下</translation>
    </message>
    <message>
        <source>Values %1 to %2</source>
        <translation>第 %1 至 %2 个值</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>第 %1 个值</translation>
    </message>
    <message>
        <source>%1: %L2 to %L3, mean %L4</source>
        <translation>%1：%L2 至 %L3，均值 %L4</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>Each click selects the next of them.</source>
        <translation>每单击一次选中其中的下一个。</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Whose values are counted</source>
        <translation>统计的是哪个序列的值</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Where the bin starts</source>
        <translation>分箱的起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Where the next bin starts</source>
        <translation>下一个分箱的起点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The value in the middle of the bin</source>
        <translation>分箱中点的值</translation>
    </message>
    <message>
        <source>How many values are in the bin</source>
        <translation>分箱中的值的个数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The bin&apos;s part of all values of the series</source>
        <translation>分箱占该序列全部值的比例</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累积</translation>
    </message>
    <message>
        <source>The part in this bin and below it</source>
        <translation>此分箱及以下所占的比例</translation>
    </message>
    <message>
        <source>Values of 0 or less, which a logarithmic axis leaves out: %1.</source>
        <translation>对数轴未显示的非正值：%1 个。</translation>
    </message>
    <message>
        <source>Values skipped at the start: %1.</source>
        <translation>开头跳过的值：%1 个。</translation>
    </message>
    <message>
        <source>Gaps without a value: %1.</source>
        <translation>无值的缺口：%1 个。</translation>
    </message>
    <message>
        <source>Values that are thinly sampled or badly multiplexed: %1.</source>
        <translation>样本稀少或被严重复用的值：%1 个。</translation>
    </message>
    <message>
        <source>Where values crowd, a band spans them and the line is their mean.</source>
        <translation>数值密集处以色带表示其范围，线条为其均值。</translation>
    </message>
    <message>
        <source>Distribution of %t1</source>
        <translation>%t1 的分布</translation>
    </message>
    <message>
        <source>Cumulative distribution of %t1</source>
        <translation>%t1 的累积分布</translation>
    </message>
    <message>
        <source>Values of %t1 in run order</source>
        <translation>按运行顺序排列的 %t1 值</translation>
    </message>
    <message>
        <source>%1 series</source>
        <translation>%1 个序列</translation>
    </message>
    <message>
        <source>Series not drawn: %1.</source>
        <translation>未绘制的序列：%1 个。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>众数</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>首个值</translation>
    </message>
    <message>
        <source>Expected count</source>
        <translation>期望频数</translation>
    </message>
    <message>
        <source>Numerators against denominators</source>
        <translation>分子对分母</translation>
    </message>
    <message>
        <source>A dot for each interval or run, and CPU.</source>
        <translation>每个点对应一个 CPU 上的一个时间间隔或一次运行。</translation>
    </message>
    <message>
        <source>A dot for each function.</source>
        <translation>每个点对应一个函数。</translation>
    </message>
    <message>
        <source>Grey line: the overall ratio. Red line: the warning level. Hollow: %t1.</source>
        <translation>灰线：总体比率。红线：警戒值。空心：%t1。</translation>
    </message>
    <message>
        <source>A dot on an axis is 0.</source>
        <translation>坐标轴上的点为 0。</translation>
    </message>
    <message>
        <source>No metric has a value. The Summary says why.</source>
        <translation>所有指标都没有值。原因见“概览”。</translation>
    </message>
    <message>
        <source>The baseline is not drawn. %t1</source>
        <translation>未绘制基线。%t1</translation>
    </message>
    <message>
        <source>A metric, or what was measured</source>
        <translation>指标或被测对象</translation>
    </message>
    <message>
        <source>A value per</source>
        <translation>每个值对应</translation>
    </message>
    <message>
        <source>What each value of the series is of</source>
        <translation>序列中每个值对应的对象</translation>
    </message>
    <message>
        <source>lowest to highest of %1</source>
        <translation>%1 个中的最低至最高</translation>
    </message>
    <message>
        <source>combined</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次运行</translation>
    </message>
    <message>
        <source>One value per %t1.</source>
        <translation>每个%t1一个值。</translation>
    </message>
    <message>
        <source>Pale stripe: %t1.</source>
        <translation>浅色条带：%t1。</translation>
    </message>
    <message>
        <source>Pale: %t1.</source>
        <translation>浅色：%t1。</translation>
    </message>
    <message>
        <source>Grey: not counted, or divided by 0.</source>
        <translation>灰色：未计数或除数为 0。</translation>
    </message>
    <message>
        <source>Grey: no value.</source>
        <translation>灰色：无值。</translation>
    </message>
    <message>
        <source>The band is the 95% interval.</source>
        <translation>色带为 95% 置信区间。</translation>
    </message>
    <message>
        <source>Where cells are too small to draw, the worst shows.</source>
        <translation>单元格小到无法绘制时，显示其中最差的。</translation>
    </message>
    <message>
        <source>Heat map of CPUs over time</source>
        <translation>各 CPU 随时间变化的热力图</translation>
    </message>
    <message>
        <source>Counters per run</source>
        <translation>每次运行的计数器</translation>
    </message>
    <message>
        <source>Counters over time</source>
        <translation>计数器随时间的变化</translation>
    </message>
    <message>
        <source>%1 per run</source>
        <translation>每次运行的 %1</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 随时间的变化</translation>
    </message>
    <message>
        <source>counted for under %L1 of the time</source>
        <translation>计数时间不足 %L1</translation>
    </message>
    <message>
        <source>No value passes the filters.</source>
        <translation>没有值通过筛选。</translation>
    </message>
    <message>
        <source>The baseline is drawn as far as this run goes.</source>
        <translation>基线只绘制到本次运行结束处。</translation>
    </message>
    <message>
        <source>What is compared.</source>
        <translation>比较的对象。</translation>
    </message>
    <message>
        <source>The program or library that holds the code.</source>
        <translation>代码所在的程序或库。</translation>
    </message>
    <message>
        <source>How many calls were timed under this label.</source>
        <translation>此标签下被计时的调用次数。</translation>
    </message>
    <message>
        <source>How many runs have this label.</source>
        <translation>带此标签的运行次数。</translation>
    </message>
    <message>
        <source>The sum over all calls, per run.</source>
        <translation>每次运行中所有调用之和。</translation>
    </message>
    <message>
        <source>The cost of the row&apos;s own instructions, without what they call. With repeats it is their mean.</source>
        <translation>该行自身指令的开销，不含其调用的内容。有重复运行时取平均值。</translation>
    </message>
    <message>
        <source>The mean of the calls under this label.</source>
        <translation>此标签下各次调用的均值。</translation>
    </message>
    <message>
        <source>The metric&apos;s value under this label, or its mean over repeats.</source>
        <translation>此标签下指标的值，或其在各次重复运行中的均值。</translation>
    </message>
    <message>
        <source>The least value under this label.</source>
        <translation>此标签下的最小值。</translation>
    </message>
    <message>
        <source>The greatest value under this label.</source>
        <translation>此标签下的最大值。</translation>
    </message>
    <message>
        <source>The standard deviation over the mean: how much the values vary.</source>
        <translation>标准差除以均值：数值的波动程度。</translation>
    </message>
    <message>
        <source>The last label&apos;s value less the baseline&apos;s.</source>
        <translation>最后一个标签的值减去基线的值。</translation>
    </message>
    <message>
        <source>The last label&apos;s value over the baseline&apos;s.</source>
        <translation>最后一个标签的值除以基线的值。</translation>
    </message>
    <message>
        <source>Where the true ratio lies, with 95% confidence.</source>
        <translation>在 95% 置信度下真实比值所在的范围。</translation>
    </message>
    <message>
        <source>A row is slower or faster if its ratio is past the threshold and the change is more than noise. It is unsure if noise could explain the change. Within the threshold, it is only called the same if its whole interval is there too.</source>
        <translation>若某行的比值超过阈值且变化大于噪声，则判为变慢或变快。若噪声可以解释该变化，则为不确定。在阈值之内时，只有整个置信区间也在阈值之内才判为相同。</translation>
    </message>
    <message>
        <source>Threshold %L1×</source>
        <translation>阈值 %L1×</translation>
    </message>
    <message>
        <source>worse, under %L1×</source>
        <translation>变差，不足 %L1×</translation>
    </message>
    <message>
        <source>same, or not sure</source>
        <translation>相同或不确定</translation>
    </message>
    <message>
        <source>better, under %L1×</source>
        <translation>变好，不足 %L1×</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Largest changes per call · %t1</source>
        <translation>每次调用的最大变化 · %t1</translation>
    </message>
    <message>
        <source>Largest changes · %t1</source>
        <translation>最大变化 · %t1</translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation>线段为 95% 置信区间。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Differential flame graph of %1: %2 against %3</source>
        <translation>%1 的差分火焰图：%2 对比 %3</translation>
    </message>
    <message>
        <source>A ratio has no width, so this shows %1.</source>
        <translation>比率没有宽度，因此这里显示 %1。</translation>
    </message>
    <message>
        <source>Change: %L1</source>
        <translation>变化：%L1</translation>
    </message>
    <message>
        <source>Ratio: %L1 (95% interval: %L2)</source>
        <translation>比率：%L1（95% 置信区间：%L2）</translation>
    </message>
    <message>
        <source>Verdict: %t1</source>
        <translation>结论：%t1</translation>
    </message>
    <message>
        <source>Inverted flame graph of %1</source>
        <translation>%1 的反向火焰图</translation>
    </message>
    <message>
        <source>Flame graph of %1</source>
        <translation>%1 的火焰图</translation>
    </message>
    <message>
        <source>user code</source>
        <translation>用户态代码</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>found: %L1</source>
        <translation>找到：%L1</translation>
    </message>
    <message>
        <source>Widths are the larger of the costs before and after.</source>
        <translation>宽度取前后两次开销中的较大者。</translation>
    </message>
    <message>
        <source>%1 of %2 rows shown; no thread lost more than %L3%</source>
        <translation>显示 %2 行中的 %1 行；各线程的损失均不超过 %L3%</translation>
    </message>
    <message>
        <source>all %1: %L2</source>
        <translation>全部 %1：%L2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>In the function itself: %L1</source>
        <translation>函数自身：%L1</translation>
    </message>
    <message>
        <source>perhaps or a little worse</source>
        <translation>可能或略微变差</translation>
    </message>
    <message>
        <source>perhaps or a little better</source>
        <translation>可能或略微变好</translation>
    </message>
    <message>
        <source>%1: half its share or less</source>
        <translation>%1：不超过应占份额的一半</translation>
    </message>
    <message>
        <source>in proportion to %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>twice or more</source>
        <translation>两倍及以上</translation>
    </message>
    <message>
        <source>%1 up to %L2</source>
        <translation>%1 不超过 %L2</translation>
    </message>
    <message>
        <source>%L1, as overall</source>
        <translation>%L1，与总体相同</translation>
    </message>
    <message>
        <source>too few samples</source>
        <translation>样本太少</translation>
    </message>
    <message>
        <source>below zero; widths add gains and losses</source>
        <translation>低于零；宽度为增量与减量之和</translation>
    </message>
    <message>
        <source>%t1, coloured by %2</source>
        <translation>%t1，按 %2 着色</translation>
    </message>
    <message>
        <source>%t1, against %2</source>
        <translation>%t1，对比 %2</translation>
    </message>
    <message>
        <source>A call graph needs the program dot. Install the package graphviz.</source>
        <translation>调用图需要 dot 程序。请安装 graphviz 软件包。</translation>
    </message>
    <message>
        <source>The program dot could not be run: %t1</source>
        <translation>无法运行 dot 程序：%t1</translation>
    </message>
    <message>
        <source>The program dot could not lay the call graph out.</source>
        <translation>dot 程序无法为调用图布局。</translation>
    </message>
    <message>
        <source>%L1, self %L2</source>
        <translation>%L1，自身 %L2</translation>
    </message>
    <message>
        <source>Through functions that are left out, such as %t1</source>
        <translation>经由略去的函数，如 %t1</translation>
    </message>
    <message>
        <source>through functions that are left out</source>
        <translation>经由略去的函数</translation>
    </message>
    <message>
        <source>Call graph of %1</source>
        <translation>%1 的调用图</translation>
    </message>
    <message>
        <source>%t1, around %t2</source>
        <translation>%t1，以 %t2 为中心</translation>
    </message>
    <message>
        <source>colour: inclusive cost; size: self cost</source>
        <translation>颜色：含调用开销；大小：自身开销</translation>
    </message>
    <message>
        <source>Functions shown: %1 of %2</source>
        <translation>显示的函数：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>%1 in the line&apos;s own instructions, inlined code included</source>
        <translation>该行自身指令（含内联代码）的 %1</translation>
    </message>
    <message>
        <source>+ inlined</source>
        <translation>+ 内联</translation>
    </message>
    <message>
        <source>with calls</source>
        <translation>含调用</translation>
    </message>
    <message>
        <source>%1 in the line and in all that it calls</source>
        <translation>该行及其全部调用的 %1</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>The instruction&apos;s address in its module, in hexadecimal.</source>
        <translation>指令在其模块中的地址（十六进制）。</translation>
    </message>
    <message>
        <source>The line&apos;s number in its file.</source>
        <translation>该行在文件中的行号。</translation>
    </message>
    <message>
        <source>Select an instruction to mark its source line.</source>
        <translation>选择一条指令可标出其源代码行。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>What the instruction does, in the words that filters use.</source>
        <translation>指令的作用，以筛选条件所用的词表示。</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Select a line to mark its instructions.</source>
        <translation>选择一行可标出其指令。</translation>
    </message>
    <message>
        <source>No value: a divisor is 0, or no event matches.</source>
        <translation>无值：除数为 0，或没有匹配的事件。</translation>
    </message>
    <message>
        <source>The 95% interval has no bounds.</source>
        <translation>95% 置信区间无界。</translation>
    </message>
    <message>
        <source>It has no sampling interval.</source>
        <translation>没有采样置信区间。</translation>
    </message>
    <message>
        <source>Too few samples to rely on.</source>
        <translation>样本太少，不可靠。</translation>
    </message>
    <message>
        <source>CPU time %L1</source>
        <translation>CPU 时间 %L1</translation>
    </message>
    <message>
        <source>CPU time in user code %L1</source>
        <translation>用户代码的 CPU 时间 %L1</translation>
    </message>
    <message>
        <source>CPU time in the kernel %L1</source>
        <translation>内核的 CPU 时间 %L1</translation>
    </message>
    <message>
        <source>Wall time %L1</source>
        <translation>实际耗时 %L1</translation>
    </message>
    <message>
        <source>Waiting time %L1</source>
        <translation>等待时间 %L1</translation>
    </message>
    <message>
        <source>%L1 against %2: %t3</source>
        <translation>相对 %2 为 %L1：%t3</translation>
    </message>
    <message>
        <source>How many values there are</source>
        <translation>值的个数</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Places that should have a value, and have none</source>
        <translation>本应有值却没有值的位置</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Values that are thinly sampled or badly multiplexed</source>
        <translation>样本稀少或被严重复用的值</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>The metric on the sums: a total, or a ratio of totals</source>
        <translation>按总和计算的指标：总计，或总计之比</translation>
    </message>
    <message>
        <source>Warning level</source>
        <translation>警戒值</translation>
    </message>
    <message>
        <source>Values past this one are worth a look</source>
        <translation>超过此值的值得关注</translation>
    </message>
    <message>
        <source>The least value</source>
        <translation>最小的值</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>最大的值</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>极差</translation>
    </message>
    <message>
        <source>The greatest value less the least</source>
        <translation>最大值减最小值</translation>
    </message>
    <message>
        <source>The sum of the values over their number</source>
        <translation>各值之和除以其个数</translation>
    </message>
    <message>
        <source>The middle value</source>
        <translation>位于中间的值</translation>
    </message>
    <message>
        <source>Std</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The population&apos;s standard deviation</source>
        <translation>总体标准差</translation>
    </message>
    <message>
        <source>Geomean</source>
        <translation>几何均值</translation>
    </message>
    <message>
        <source>The geometric mean of the positive values</source>
        <translation>正值的几何平均数</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首个值</translation>
    </message>
    <message>
        <source>The first value of the run</source>
        <translation>运行中的第一个值</translation>
    </message>
    <message>
        <source>Max of the rest</source>
        <translation>其余最大值</translation>
    </message>
    <message>
        <source>The greatest value without the first</source>
        <translation>除首个值之外的最大值</translation>
    </message>
    <message>
        <source>p%L1</source>
        <translation>p%L1</translation>
    </message>
    <message>
        <source>Percentile %L1</source>
        <translation>第 %L1 百分位数</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>How many bins the histogram has</source>
        <translation>直方图的分箱个数</translation>
    </message>
    <message>
        <source>Bin width</source>
        <translation>分箱宽度</translation>
    </message>
    <message>
        <source>How far each bin reaches</source>
        <translation>每个分箱的跨度</translation>
    </message>
    <message>
        <source>The centre of the first fullest bin</source>
        <translation>首个数量最多的分箱的中心</translation>
    </message>
    <message>
        <source>Mode count</source>
        <translation>众数频数</translation>
    </message>
    <message>
        <source>The values in that bin</source>
        <translation>该分箱中值的个数</translation>
    </message>
    <message>
        <source>What each bin would hold if all held the same</source>
        <translation>均匀分布时每个分箱应有的数量</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation>聚焦 %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>丢弃 %1</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>collapse %1</source>
        <translation>折叠 %1</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>筛选：%1</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>无筛选</translation>
    </message>
    <message>
        <source>corrected for skid</source>
        <translation>已校正滑移</translation>
    </message>
    <message>
        <source>not corrected for skid</source>
        <translation>未校正滑移</translation>
    </message>
    <message>
        <source>inlined functions count as their callers</source>
        <translation>内联函数计入其调用者</translation>
    </message>
    <message>
        <source>Warning: %t1</source>
        <translation>警告：%t1</translation>
    </message>
    <message>
        <source>Further warnings: %1</source>
        <translation>其他警告：%1</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>The functions that call the selected one.</source>
        <translation>调用所选函数的函数。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>The functions that the selected one calls.</source>
        <translation>被所选函数调用的函数。</translation>
    </message>
    <message>
        <source>Under each function are those that it calls.</source>
        <translation>每个函数之下是它调用的函数。</translation>
    </message>
    <message>
        <source>Under each function are those that called it.</source>
        <translation>每个函数之下是调用它的函数。</translation>
    </message>
    <message>
        <source>The merged file that the row comes from.</source>
        <translation>该行来自被合并的哪个文件。</translation>
    </message>
    <message>
        <source>The number that the system gave the thread or process.</source>
        <translation>系统分配给线程或进程的编号。</translation>
    </message>
    <message>
        <source>Self: samples whose PC is in the row itself.</source>
        <translation>自身：PC 位于该行本身的样本。</translation>
    </message>
    <message>
        <source>Inclusive: samples with the row anywhere on their stack.</source>
        <translation>含调用：调用栈中任意位置含有该行的样本。</translation>
    </message>
    <message>
        <source>Inlined into %1, and perhaps into others.</source>
        <translation>内联到 %1 中，也可能内联到其他函数中。</translation>
    </message>
    <message>
        <source>inclusive, against %1</source>
        <translation>含调用，对比 %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>The value of %1 less the baseline&apos;s. Orange is worse, and blue better.</source>
        <translation>%1 的值减去基线的值。橙色表示变差，蓝色表示变好。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>A row is slower or faster if its ratio is past the threshold and the change is more than noise. It is unsure if noise could explain the change.</source>
        <translation>若某行的比率超过阈值且变化大于噪声，则为变慢或变快。若噪声足以解释该变化，则为不确定。</translation>
    </message>
    <message>
        <source>full height: %L1 per %L2</source>
        <translation>满高：每 %L2 %L1</translation>
    </message>
    <message>
        <source>lost samples</source>
        <translation>丢失的样本</translation>
    </message>
    <message>
        <source>Timeline of %1</source>
        <translation>%1 的时间线</translation>
    </message>
    <message>
        <source>Point --sysroot or --debug-path at a copy, unpack the output of perf archive into ~/.debug, or allow downloads from debuginfod with --debuginfod.</source>
        <translation>请让 --sysroot 或 --debug-path 指向副本、把 perf archive 的输出解压到 ~/.debug，或通过 --debuginfod 允许从 debuginfod 下载。</translation>
    </message>
    <message>
        <source>Install the debug package, point --debug-path at the debug files, or allow downloads from debuginfod with --debuginfod.</source>
        <translation>请安装调试包、让 --debug-path 指向调试文件，或通过 --debuginfod 允许从 debuginfod 下载。</translation>
    </message>
    <message>
        <source>Compile with -g, install the debug package, point --debug-path at the debug files, or allow downloads from debuginfod with --debuginfod.</source>
        <translation>请用 -g 编译、安装调试包、让 --debug-path 指向调试文件，或通过 --debuginfod 允许从 debuginfod 下载。</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>没有样本</translation>
    </message>
    <message>
        <source>Click to filter to these.</source>
        <translation>单击可仅保留这些。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln 个循环</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln kind(s) of wait</source>
        <translation>
            <numerusform>%Ln 种等待</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waker(s)</source>
        <translation>
            <numerusform>%Ln 个唤醒者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln branch(es)</source>
        <translation>
            <numerusform>%Ln 个分支</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln memory level(s)</source>
        <translation>
            <numerusform>%Ln 个存储层级</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variable(s)</source>
        <translation>
            <numerusform>%Ln 个变量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cache line(s)</source>
        <translation>
            <numerusform>%Ln 个缓存行</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats would settle it: pclens ab %2</source>
        <translation>重复运行即可确定：pclens ab %2</translation>
    </message>
    <message>
        <source>cost came from %1</source>
        <translation>开销来自 %1</translation>
    </message>
    <message>
        <source>cost went to %1</source>
        <translation>开销转到 %1</translation>
    </message>
    <message>
        <source>Costs are for equal amounts of work.</source>
        <translation>开销按相同的工作量计算。</translation>
    </message>
    <message>
        <source>%2 is a benchmark that runs for a fixed time, so a faster build does more work in it and costs as much.</source>
        <translation>%2 是运行固定时长的基准测试，更快的构建会完成更多工作，而开销不变。</translation>
    </message>
    <message>
        <source>Give each run&apos;s iterations or benchmark JSON with --work.</source>
        <translation>请用 --work 给出每次运行的迭代次数或基准测试 JSON。</translation>
    </message>
    <message>
        <source>Some runs have an amount of work, but one of %2 has none.</source>
        <translation>部分运行有工作量，但 %2 的一次运行没有。</translation>
    </message>
    <message>
        <source>Record one benchmark at a time, with --benchmark_filter.</source>
        <translation>请用 --benchmark_filter 每次只录制一个基准测试。</translation>
    </message>
    <message>
        <source>[wall time]</source>
        <translation>[实际时间]</translation>
    </message>
    <message>
        <source>[CPU time]</source>
        <translation>[CPU 时间]</translation>
    </message>
    <message>
        <source>[peak memory]</source>
        <translation>[内存峰值]</translation>
    </message>
    <message>
        <source>%1: holds no times of Google Benchmark. Give the work as a number.</source>
        <translation>%1：不含 Google Benchmark 的计时。请以数字给出工作量。</translation>
    </message>
    <message>
        <source>%1 does not say how long it ran. Give the work as a number.</source>
        <translation>%1 未说明运行了多久。请以数字给出工作量。</translation>
    </message>
    <message>
        <source>%1 of the samples here are on atomic instructions, each of which needs its cache line to itself.</source>
        <translation>此处 %1 的样本落在原子指令上，每条原子指令都需要独占其缓存行。</translation>
    </message>
    <message>
        <source>A recording from perf c2c would show whether threads contend for the line.</source>
        <translation>用 perf c2c 录制可以看出线程是否在争用该缓存行。</translation>
    </message>
    <message>
        <source>%1 of the samples here are on accesses whose addresses come from data, in no order that a prefetcher follows.</source>
        <translation>此处 %1 的样本落在地址来自数据的访问上，其顺序是预取器无法跟上的。</translation>
    </message>
    <message>
        <source>Make the data smaller, sort the accesses, or prefetch some steps ahead.</source>
        <translation>缩小数据、对访问排序，或提前几步预取。</translation>
    </message>
    <message>
        <source>A recording of cache-misses would settle it.</source>
        <translation>录制 cache-misses 即可确定。</translation>
    </message>
    <message>
        <source>Let the compiler see the target: make it a template argument, or handle the items of each type in a loop of their own.</source>
        <translation>让编译器看到调用目标：把它作为模板参数，或为每种类型单独写一个循环。</translation>
    </message>
    <message>
        <source>Let the compiler inline it: define it in a header, or link with -flto.</source>
        <translation>让编译器内联它：在头文件中定义，或用 -flto 链接。</translation>
    </message>
    <message>
        <source>A recording with branch stacks would count the calls.</source>
        <translation>带分支栈的录制可以统计调用次数。</translation>
    </message>
    <message>
        <source>The value is stored and loaded on each step. Keep it in a local variable, and store it after the loop.</source>
        <translation>该值每一步都被存储再加载。请把它放在局部变量中，循环结束后再存储。</translation>
    </message>
    <message>
        <source>Use several partial sums, or an OpenMP simd reduction. Either changes the rounding of the result.</source>
        <translation>使用多个部分和，或 OpenMP simd 归约。两者都会改变结果的舍入。</translation>
    </message>
    <message>
        <source>Work on several independent items in one loop, so that their chains overlap.</source>
        <translation>在一个循环中处理多个互不相关的项，使它们的依赖链重叠。</translation>
    </message>
    <message>
        <source>A recording of cycles and instructions would settle it: the loop&apos;s IPC would be low.</source>
        <translation>录制 cycles 和 instructions 即可确定：该循环的 IPC 会很低。</translation>
    </message>
    <message>
        <source>Divides by the same value on each step; %1 of the loop&apos;s samples are on the division.</source>
        <translation>每一步都除以同一个值；循环中 %1 的样本落在除法上。</translation>
    </message>
    <message>
        <source>Multiply by the reciprocal, worked out before the loop. That changes the last bits of the results.</source>
        <translation>在循环前算出倒数，改用乘法。这会改变结果的最后几位。</translation>
    </message>
    <message>
        <source>Make the divisor a constant or a power of two, or multiply by its inverse as libdivide does.</source>
        <translation>把除数改为常量或 2 的幂，或像 libdivide 那样乘以它的逆。</translation>
    </message>
    <message>
        <source>%1 of the samples here are on divisions and square roots.</source>
        <translation>此处 %1 的样本落在除法和平方根上。</translation>
    </message>
    <message>
        <source>%1 of the samples here are on integer divisions.</source>
        <translation>此处 %1 的样本落在整数除法上。</translation>
    </message>
    <message>
        <source>A recording of the divider&apos;s busy cycles would settle it.</source>
        <translation>录制除法器的忙碌周期即可确定。</translation>
    </message>
    <message>
        <source>The input has no samples of time on the CPU, so its code is not judged.</source>
        <translation>输入中没有 CPU 时间的样本，因此不评判其代码。</translation>
    </message>
    <message>
        <source>Record with pclens record.</source>
        <translation>请用 pclens record 录制。</translation>
    </message>
    <message>
        <source>There are too few samples on the CPU to judge the code: %2.</source>
        <translation>CPU 上的样本太少，无法评判代码：%2。</translation>
    </message>
    <message>
        <source>Record a run of a second or more, or at a higher rate.</source>
        <translation>请录制一秒以上的运行，或提高采样频率。</translation>
    </message>
    <message>
        <source>The instructions of %2 of the samples are not known, so their loops are not judged.</source>
        <translation>%2 的样本的指令未知，因此不评判它们的循环。</translation>
    </message>
    <message>
        <source>That needs perf.data and the program&apos;s binary with its symbols, for x86 or AArch64.</source>
        <translation>这需要 perf.data 以及带符号的程序二进制文件（x86 或 AArch64）。</translation>
    </message>
    <message>
        <source>The input has no instructions, so only the time in libraries and the runtime is judged.</source>
        <translation>输入中没有指令，因此只评判库和运行时中的时间。</translation>
    </message>
    <message>
        <source>%2 of the samples are in %3, which is not your code, so its loops are not judged.</source>
        <translation>%2 的样本在 %3 中，它不是您的代码，因此不评判其中的循环。</translation>
    </message>
    <message>
        <source>To have them judged, name it with --own.</source>
        <translation>若要评判它们，请用 --own 指定它。</translation>
    </message>
    <message>
        <source>The samples have no call stacks, so the cost of libraries has no place in your code.</source>
        <translation>样本没有调用栈，因此库的开销无法对应到您的代码。</translation>
    </message>
    <message>
        <source>Threads use different bytes of one cache line, and keep taking it from each other. It holds %1.</source>
        <translation>多个线程使用同一缓存行的不同字节，并不断相互争夺该行。其中存放着 %1。</translation>
    </message>
    <message>
        <source>Give each thread&apos;s data a cache line of its own, with alignas(64), or work in a local variable.</source>
        <translation>用 alignas(64) 让每个线程的数据独占一个缓存行，或改用局部变量。</translation>
    </message>
    <message>
        <source>A recording from perf c2c, with stores, would settle it.</source>
        <translation>用 perf c2c 录制（包含写操作）即可确认。</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>A recording with kernel.perf_event_paranoid=1 would show the kernel&apos;s part.</source>
        <translation>在 kernel.perf_event_paranoid=1 下录制可以显示内核的部分。</translation>
    </message>
    <message>
        <source>%1 of the time on the CPU is in the kernel, with %L2 page faults, most of them here.</source>
        <translation>CPU 时间的 %1 在内核中，共有 %L2 次缺页，其中大部分发生在此处。</translation>
    </message>
    <message>
        <source>Keep and reuse large blocks in place of freeing them, or ask for huge pages.</source>
        <translation>保留并重用大块内存而不要释放，或申请大页。</translation>
    </message>
    <message>
        <source>%1 of the time on the CPU is in the kernel, and most system calls that were sampled come from here.</source>
        <translation>CPU 时间的 %1 在内核中，采样到的系统调用大多来自此处。</translation>
    </message>
    <message>
        <source>Make fewer and larger calls: buffer what is read and written, and do not flush each line.</source>
        <translation>减少调用次数、加大每次的数据量：缓冲读写，不要每行都刷新。</translation>
    </message>
    <message>
        <source>%1 threads share this work unevenly, from %L2 to %L3 each. With equal shares the run could be %4 shorter.</source>
        <translation>%1 个线程分担此工作但不均匀，各自从 %L2 到 %L3。若平均分担，运行时间可缩短 %4。</translation>
    </message>
    <message>
        <source>Hand the work out in smaller pieces as threads become free, as schedule(dynamic) does in OpenMP.</source>
        <translation>在线程空闲时以更小的块分配工作，如 OpenMP 的 schedule(dynamic)。</translation>
    </message>
    <message>
        <source>%L1 of the latency here is for lines from other cores.</source>
        <translation>此处 %L1 的延迟来自其他核心的缓存行。</translation>
    </message>
    <message>
        <source>%L1 of the slots here wait for memory.</source>
        <translation>此处 %L1 的槽位在等待内存。</translation>
    </message>
    <message>
        <source>%L1 of the taken branches here were predicted wrongly.</source>
        <translation>此处 %L1 的已跳转分支预测错误。</translation>
    </message>
    <message>
        <source>A recording with a probe on the function would count the calls.</source>
        <translation>在该函数上加探针录制可以统计调用次数。</translation>
    </message>
    <message>
        <source>%1 of the time goes to allocating and freeing memory (%2).</source>
        <translation>%1 的时间用于分配和释放内存（%2）。</translation>
    </message>
    <message>
        <source>Reuse the objects across steps, reserve their size at the start, or take them from an arena.</source>
        <translation>在各步之间重用对象、一开始就预留大小，或从 arena 中分配。</translation>
    </message>
    <message>
        <source>%1 of the time goes to collecting garbage.</source>
        <translation>%1 的时间用于垃圾回收。</translation>
    </message>
    <message>
        <source>Make fewer short-lived objects, or give the heap more room.</source>
        <translation>少创建短命对象，或给堆更多空间。</translation>
    </message>
    <message>
        <source>A profile of allocations would show where the objects come from.</source>
        <translation>内存分配的剖析数据可以显示这些对象来自何处。</translation>
    </message>
    <message>
        <source>%1 of the time goes to copying or filling memory (%2).</source>
        <translation>%1 的时间用于复制或填充内存（%2）。</translation>
    </message>
    <message>
        <source>Pass references or move in place of copies, and do not insert or erase at the front of an array.</source>
        <translation>用引用或移动代替复制，不要在数组开头插入或删除。</translation>
    </message>
    <message>
        <source>%1 of the time is in the math library (%2).</source>
        <translation>%1 的时间在数学库中（%2）。</translation>
    </message>
    <message>
        <source>Work out repeated values once, multiply for small powers, or call a vector form. The last two change the rounding.</source>
        <translation>重复的值只算一次，小的幂改用乘法，或调用向量版本。后两者会改变舍入。</translation>
    </message>
    <message>
        <source>%1 of the time goes to taking and releasing locks (%2).</source>
        <translation>%1 的时间用于加锁和解锁（%2）。</translation>
    </message>
    <message>
        <source>Lock once for many items, or give each thread its own data and merge at the end.</source>
        <translation>一次加锁处理多项，或让每个线程使用自己的数据，最后再合并。</translation>
    </message>
    <message>
        <source>A recording of the time off the CPU would show who waits for whom.</source>
        <translation>录制不在 CPU 上的时间可以看出谁在等谁。</translation>
    </message>
    <message>
        <source>%1 of the time is in atomic operations (%2).</source>
        <translation>%1 的时间在原子操作中（%2）。</translation>
    </message>
    <message>
        <source>%1 of the time goes to stepping from node to node of a tree (%2).</source>
        <translation>%1 的时间用于在树的节点之间移动（%2）。</translation>
    </message>
    <message>
        <source>%1 of the time is in %2, which calls a function for each comparison.</source>
        <translation>%1 的时间在 %2 中，它每次比较都要调用一个函数。</translation>
    </message>
    <message>
        <source>Use one that the comparison can be inlined into, such as std::sort.</source>
        <translation>改用能内联比较的函数，例如 std::sort。</translation>
    </message>
    <message>
        <source>%1 of the time is in %2 itself, not in the kernel.</source>
        <translation>%1 的时间在 %2 本身，而不在内核中。</translation>
    </message>
    <message>
        <source>Gather the bytes, and read or write many in one call.</source>
        <translation>先把字节攒起来，一次调用读写多个。</translation>
    </message>
    <message>
        <source>%1 of the time is in system calls (%2).</source>
        <translation>%1 的时间在系统调用中（%2）。</translation>
    </message>
    <message>
        <source>A recording of raw_syscalls:sys_exit would count the calls and their bytes.</source>
        <translation>录制 raw_syscalls:sys_exit 可以统计调用次数及其字节数。</translation>
    </message>
    <message>
        <source>%1 of the time goes to page faults, as memory is touched for the first time.</source>
        <translation>%1 的时间用于缺页，因为内存被首次访问。</translation>
    </message>
    <message>
        <source>A recording of page-faults would count them.</source>
        <translation>录制 page-faults 可以统计其次数。</translation>
    </message>
    <message>
        <source>The kernel&apos;s work costs more than the calls do. Ask for less of it: move fewer bytes, or keep what was opened or mapped.</source>
        <translation>内核的工作比调用本身更耗时。请减少这类工作：少搬运一些字节，或保留已打开、已映射的对象。</translation>
    </message>
    <message>
        <source>%t1 That comes from many places, and most from this one.</source>
        <translation>%t1这来自许多位置，其中此处最多。</translation>
    </message>
    <message>
        <source>%t1 Mostly %2 holds it.</source>
        <translation>%t1 该锁多由 %2 持有。</translation>
    </message>
    <message>
        <source>Do less while the lock is held, or give each thread or each part of the data a lock of its own.</source>
        <translation>减少持锁期间的工作，或为每个线程或每部分数据使用各自的锁。</translation>
    </message>
    <message>
        <source>%t1 Recording the time off the CPU as root names the holder.</source>
        <translation>%t1 以 root 身份录制离开 CPU 的时间可得知持有者。</translation>
    </message>
    <message>
        <source>%1 of the loop&apos;s %2 instructions use 128-bit vectors, and this processor has 256 bits or more.</source>
        <translation>循环的 %2 条指令中有 %1 条使用 128 位向量，而此处理器支持 256 位或更宽。</translation>
    </message>
    <message>
        <source>Build with -march=native or -march=x86-64-v3. Older processors cannot run that, and fused multiply-adds change the rounding.</source>
        <translation>用 -march=native 或 -march=x86-64-v3 构建。较旧的处理器无法运行，且融合乘加会改变舍入。</translation>
    </message>
    <message>
        <source>A recording of cycles and instructions would settle it: with a low IPC the loop waits for memory instead.</source>
        <translation>录制 cycles 和 instructions 即可确定：若 IPC 很低，则循环其实在等内存。</translation>
    </message>
    <message>
        <source>For %1 of the run about %L2 threads want a CPU, and at most %3 can have one. They spend %4 of their busy time waiting for it.</source>
        <translation>在运行的 %1 时间里约有 %L2 个线程需要 CPU，而最多 %3 个能得到。它们忙碌时间的 %4 用于等待 CPU。</translation>
    </message>
    <message>
        <source>Start no more busy threads than there are CPUs for them. Look for nested pools, and for limits from taskset or a container.</source>
        <translation>忙碌线程数不要超过可用的 CPU 数。请检查嵌套的线程池，以及 taskset 或容器的限制。</translation>
    </message>
    <message>
        <source>Each step loads the address of the next, so loads cannot overlap; %1 of the loop&apos;s samples are on them.</source>
        <translation>每一步都加载下一步的地址，加载无法重叠；循环中 %1 的样本落在这些加载上。</translation>
    </message>
    <message>
        <source>Works through arrays one %1-byte item at a time, with a stride that the compiler does not know.</source>
        <translation>每次处理数组的一个 %1 字节的项，步长对编译器未知。</translation>
    </message>
    <message>
        <source>The loop has a vector form, but the samples are in its scalar one, which takes one %1-byte item at a time.</source>
        <translation>该循环有向量版本，但样本落在每次处理一个 %1 字节项的标量版本中。</translation>
    </message>
    <message>
        <source>Works through arrays in order, one %1-byte item at a time, and uses no vector instruction.</source>
        <translation>按顺序每次处理数组的一个 %1 字节的项，没有使用向量指令。</translation>
    </message>
    <message>
        <source>Build with -O3, and say that the arrays do not overlap (restrict, or an OpenMP simd loop).</source>
        <translation>用 -O3 构建，并声明数组互不重叠（restrict 或 OpenMP simd 循环）。</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, one thread works alone. With any number of CPUs the run is at most %L3 times as fast.</source>
        <translation>在运行的 %1 时间（%L2）里只有一个线程在工作。无论有多少 CPU，速度最多为现在的 %L3 倍。</translation>
    </message>
    <message>
        <source>Share this work among the threads, overlap it with theirs, or make it quicker.</source>
        <translation>将此工作分给各线程、与它们的工作重叠，或使其更快。</translation>
    </message>
    <message>
        <source>Uses one %2-byte item and then moves %3 bytes on; %1 of the loop&apos;s samples are on that access.</source>
        <translation>使用一个 %2 字节的项后前进 %3 字节；循环中 %1 的样本落在该访问上。</translation>
    </message>
    <message>
        <source>Walks down a column, one %2-byte item from each row; %1 of the loop&apos;s samples are on that access.</source>
        <translation>沿列遍历，每行只取一个 %2 字节的项；循环中 %1 的样本落在该访问上。</translation>
    </message>
    <message>
        <source>Uses one %2-byte item and then moves on by a variable stride; %1 of the loop&apos;s samples are on that access.</source>
        <translation>使用一个 %2 字节的项后按可变步长前进；循环中 %1 的样本落在该访问上。</translation>
    </message>
    <message>
        <source>Swap this loop with the one around it, or work in tiles, so that memory is used in order.</source>
        <translation>把此循环与外层循环交换，或分块处理，使内存按顺序使用。</translation>
    </message>
    <message>
        <source>Lay the data out in the order of its use: an array for each field, or a transposed matrix.</source>
        <translation>按使用顺序布置数据：每个字段一个数组，或转置矩阵。</translation>
    </message>
    <message>
        <source>%1 of the pipeline&apos;s slots wait for data or for execution units.</source>
        <translation>%1 的流水线槽位在等待数据或执行单元。</translation>
    </message>
    <message>
        <source>%1 of the pipeline&apos;s slots wait for instructions to be fetched and decoded.</source>
        <translation>%1 的流水线槽位在等待取指和译码。</translation>
    </message>
    <message>
        <source>%1 of the pipeline&apos;s slots are wasted on work that is thrown away.</source>
        <translation>%1 的流水线槽位浪费在被丢弃的工作上。</translation>
    </message>
    <message>
        <source>Make the data smaller or use it in order. perf mem record shows which data is slow.</source>
        <translation>缩小数据或按顺序使用。perf mem record 可显示哪些数据较慢。</translation>
    </message>
    <message>
        <source>Shorten chains of dependent operations, avoid divisions, and vectorise.</source>
        <translation>缩短相互依赖的运算链，避免除法，并进行向量化。</translation>
    </message>
    <message>
        <source>Look for cache misses first, and then for divisions and chains of dependent operations.</source>
        <translation>先查找缓存未命中，再查找除法和相互依赖的运算链。</translation>
    </message>
    <message>
        <source>Look for threads that write the same cache line. perf c2c record shows them.</source>
        <translation>查找写入同一缓存行的线程。perf c2c record 可显示它们。</translation>
    </message>
    <message>
        <source>Replace branches on data by arithmetic, or sort the data. perf record -b shows which miss.</source>
        <translation>用算术运算代替依赖数据的分支，或对数据排序。perf record -b 可显示哪些分支预测错误。</translation>
    </message>
    <message>
        <source>Make the hot code smaller and keep it together, as profile-guided optimisation does.</source>
        <translation>缩小热点代码并集中放置，如同剖析引导优化所做的那样。</translation>
    </message>
    <message>
        <source>%t1 Most of that is %2, with %3.</source>
        <translation>%t1 其中大部分是 %2，占 %3。</translation>
    </message>
    <message>
        <source>%1 of the time is in code that keeps every variable on the stack, as a build without optimisation does.</source>
        <translation>%1 的时间在把每个变量都放在栈上的代码中，这是未优化构建的特征。</translation>
    </message>
    <message>
        <source>Build with -O2 -g, as RelWithDebInfo in CMake, or with Cargo&apos;s release profile.</source>
        <translation>用 -O2 -g、CMake 的 RelWithDebInfo 或 Cargo 的 release 配置构建。</translation>
    </message>
    <message>
        <source>Record that build: its costs will lie elsewhere.</source>
        <translation>请录制该构建：它的开销会在别处。</translation>
    </message>
    <message>
        <source>A recording of branch-misses would settle it.</source>
        <translation>录制 branch-misses 即可确定。</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works until this wait ends.</source>
        <translation>在运行的 %1 时间（%L2）里，此等待结束前没有线程在工作。</translation>
    </message>
    <message>
        <source>Do other work meanwhile, or shorten what it waits for.</source>
        <translation>在此期间做其他工作，或缩短所等待的事情。</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works until this sleep ends.</source>
        <translation>在运行的 %1 时间（%L2）里，此休眠结束前没有线程在工作。</translation>
    </message>
    <message>
        <source>If it polls, wait for the event itself: a condition variable, a join or poll().</source>
        <translation>如果是轮询，请改为等待事件本身：条件变量、join 或 poll()。</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works until this I/O ends.</source>
        <translation>在运行的 %1 时间（%L2）里，此 I/O 结束前没有线程在工作。</translation>
    </message>
    <message>
        <source>For %1 of the time on the CPU, threads only spin while they wait for each other.</source>
        <translation>有 %1 的 CPU 时间线程只是在自旋等待彼此。</translation>
    </message>
    <message>
        <source>Give them more work between barriers, or use fewer threads.</source>
        <translation>增加屏障之间的工作量，或减少线程数。</translation>
    </message>
    <message>
        <source>For %1 of the run, %L2, no thread works. No stack in your code shows what they wait for.</source>
        <translation>在运行的 %1 时间（%L2）里没有线程在工作。您的代码中没有调用栈显示它们在等待什么。</translation>
    </message>
    <message>
        <source>memory access</source>
        <translation>内存访问</translation>
    </message>
    <message>
        <source>The file lacks the tool&apos;s first line. Its stacks end in the scheduler, so they are taken for offcputime&apos;s, in microseconds.</source>
        <translation>文件缺少该工具输出的第一行。其调用栈止于调度器，因此视为 offcputime 的输出，单位为微秒。</translation>
    </message>
    <message>
        <source>the file has more than %1 maps</source>
        <translation>文件中的映射表超过 %1 个</translation>
    </message>
    <message>
        <source>The last stack has no count, so the file was cut short. The largest counts are printed last.</source>
        <translation>最后一个调用栈没有计数，说明文件被截断。最大的计数是最后输出的。</translation>
    </message>
    <message>
        <source>%1: holds no stack with a count or a sum</source>
        <translation>%1：不含带计数或总和的调用栈</translation>
    </message>
    <message>
        <source>The file is of version %2 of its format, and pclens knows those up to %3, so it may be misread.</source>
        <translation>文件的格式版本为 %2，而 pclens 只认识到版本 %3，因此可能读错。</translation>
    </message>
    <message>
        <source>%1: the stacks are no tree: the prefix of %2 does not come before it</source>
        <translation>%1：调用栈不构成树：%2 的前缀不在它之前</translation>
    </message>
    <message>
        <source>%1: holds no samples</source>
        <translation>%1：不含样本</translation>
    </message>
    <message>
        <source>%1: is not in the Firefox Profiler&apos;s processed format of version %2 or later. Load it at profiler.firefox.com and download it from there.</source>
        <translation>%1：不是版本 %2 或更高的 Firefox Profiler 已处理格式。请在 profiler.firefox.com 加载它，再从那里下载。</translation>
    </message>
    <message>
        <source>a Java Flight Recorder file</source>
        <translation>Java Flight Recorder 文件</translation>
    </message>
    <message>
        <source>a Chrome trace</source>
        <translation>Chrome 跟踪文件</translation>
    </message>
    <message>
        <source>a Perfetto trace</source>
        <translation>Perfetto 跟踪文件</translation>
    </message>
    <message>
        <source>a Windows event trace (ETL)</source>
        <translation>Windows 事件跟踪文件（ETL）</translation>
    </message>
    <message>
        <source>a trace of Apple&apos;s Instruments</source>
        <translation>Apple Instruments 的跟踪文件</translation>
    </message>
    <message>
        <source>a VTune result</source>
        <translation>VTune 结果</translation>
    </message>
    <message>
        <source>a profile of Python&apos;s cProfile</source>
        <translation>Python cProfile 的剖析数据</translation>
    </message>
    <message>
        <source>a heaptrack recording</source>
        <translation>heaptrack 录制数据</translation>
    </message>
    <message>
        <source>a heap profile or snapshot of V8</source>
        <translation>V8 的堆剖析数据或堆快照</translation>
    </message>
    <message>
        <source>a log of node --prof</source>
        <translation>node --prof 的日志</translation>
    </message>
    <message>
        <source>Austin&apos;s binary format</source>
        <translation>Austin 的二进制格式</translation>
    </message>
    <message>
        <source>%1: is %t2, which pclens does not read.</source>
        <translation>%1：这是 %t2，pclens 不读取此格式。</translation>
    </message>
    <message>
        <source>%1: is %t2, which pclens does not read. Convert it with: %3</source>
        <translation>%1：这是 %t2，pclens 不读取此格式。请用以下命令转换：%3</translation>
    </message>
    <message>
        <source>gprof&apos;s gmon.out</source>
        <translation>gprof 的 gmon.out</translation>
    </message>
    <message>
        <source>V8 CPU profiles</source>
        <translation>V8 CPU 剖析数据</translation>
    </message>
    <message>
        <source>speedscope&apos;s JSON</source>
        <translation>speedscope 的 JSON</translation>
    </message>
    <message>
        <source>the JSON of samply and the Firefox Profiler</source>
        <translation>samply 和 Firefox Profiler 的 JSON</translation>
    </message>
    <message>
        <source>bpftrace&apos;s stacks</source>
        <translation>bpftrace 的调用栈</translation>
    </message>
    <message>
        <source>bcc&apos;s stacks</source>
        <translation>bcc 的调用栈</translation>
    </message>
    <message>
        <source>gmon.out has no time in shared libraries or the kernel, and no stacks. As in gprof, callers and inclusive cost assume that all calls of a function cost the same.</source>
        <translation>gmon.out 不含共享库和内核中的时间，也没有调用栈。与 gprof 一样，调用者和含调用开销假定一个函数的每次调用开销相同。</translation>
    </message>
    <message>
        <source>perf record -g measures all of these.</source>
        <translation>perf record -g 可以测量所有这些。</translation>
    </message>
    <message>
        <source>An instruction has as many samples as gmon.out can count, so cost may be missing there.</source>
        <translation>某条指令的样本数已达 gmon.out 的计数上限，该处可能缺少开销。</translation>
    </message>
    <message>
        <source>Record a shorter run.</source>
        <translation>请录制较短的运行。</translation>
    </message>
    <message>
        <source>%1: is no program in the ELF format</source>
        <translation>%1：不是 ELF 格式的程序</translation>
    </message>
    <message>
        <source>%1: is gprof&apos;s profile, which does not name its program. Give that with --binary.</source>
        <translation>%1：是 gprof 的剖析数据，其中未指明程序。请用 --binary 指定。</translation>
    </message>
    <message>
        <source>%1: is cut short or damaged at byte %2, or is the profile of another architecture</source>
        <translation>%1：在字节 %2 处被截断或已损坏，或是其他架构的剖析数据</translation>
    </message>
    <message>
        <source>%1: was not written by %2, or that has been built again since</source>
        <translation>%1：不是由 %2 写入的，或该程序此后已重新构建</translation>
    </message>
    <message>
        <source>a value is longer than %1 MiB</source>
        <translation>某个值的长度超过 %1 MiB</translation>
    </message>
    <message>
        <source>this value is not of the type or size that the format has here</source>
        <translation>此值的类型或大小与格式在此处的要求不符</translation>
    </message>
    <message>
        <source>the JSON nests more than %1 levels</source>
        <translation>JSON 嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the JSON breaks off, so the file was cut short</source>
        <translation>JSON 中途结束，说明文件被截断</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>%1: at byte %2%3: %t4</source>
        <translation>%1：在字节 %2%3：%t4</translation>
    </message>
    <message>
        <source>%1: %2 is %3, which refers to nothing</source>
        <translation>%1：%2 为 %3，不指向任何内容</translation>
    </message>
    <message>
        <source>%1: %2 and %3 differ in length</source>
        <translation>%1：%2 与 %3 的长度不同</translation>
    </message>
    <message>
        <source>There are so many branches that they were summed over stretches of %2. A time filter takes or leaves each stretch as a whole.</source>
        <translation>分支过多，已按 %2 的时间段求和。时间筛选会整段保留或整段排除。</translation>
    </message>
    <message>
        <source>To follow branches through time, record for less long or at a lower rate.</source>
        <translation>若要随时间跟踪分支，请缩短录制时间或降低采样率。</translation>
    </message>
    <message>
        <source>The samples have an order but no times, so each is placed where the one before it ends. Time in which a thread was not sampled is missing from the timeline.</source>
        <translation>样本有顺序但没有时间，因此每个样本紧接在前一个之后。线程未被采样的时间不会出现在时间线上。</translation>
    </message>
    <message>
        <source>py-spy samples idle threads too with --idle.</source>
        <translation>使用 --idle 时，py-spy 也会对空闲线程采样。</translation>
    </message>
    <message>
        <source>the event has no time, or is earlier than the one before it</source>
        <translation>该事件没有时间，或早于前一个事件</translation>
    </message>
    <message>
        <source>the event neither opens a frame nor closes the innermost one</source>
        <translation>该事件既未打开栈帧，也未关闭最内层的栈帧</translation>
    </message>
    <message>
        <source>the samples and their weights differ in number</source>
        <translation>样本与其权重的数量不同</translation>
    </message>
    <message>
        <source>V8 CPU profile</source>
        <translation>V8 CPU 剖析数据</translation>
    </message>
    <message>
        <source>the node has no id of its own</source>
        <translation>该节点没有自己的 ID</translation>
    </message>
    <message>
        <source>%1: the nodes are no tree: node %2 is in a cycle or has two parents</source>
        <translation>%1：节点不构成树：节点 %2 位于环中或有两个父节点</translation>
    </message>
    <message>
        <source>Name it with --cpu. These fit: %2.</source>
        <translation>请用 --cpu 指定。以下几种适用：%2。</translation>
    </message>
    <message>
        <source>%2 has no value: the input lacks the events for it.</source>
        <translation>%2 没有值：输入缺少所需的事件。</translation>
    </message>
    <message>
        <source>Record the ratio set topdown.</source>
        <translation>请录制比率集 topdown。</translation>
    </message>
    <message>
        <source>The events may have been counted at different times, or be those of another CPU.</source>
        <translation>这些事件可能是在不同时间计数的，或来自另一种 CPU。</translation>
    </message>
    <message>
        <source>Level 1 of top-down does not add up: its parts come to %L2.</source>
        <translation>自顶向下第 1 层的总和不符：各部分合计 %L2。</translation>
    </message>
    <message>
        <source>Level 2 of top-down does not add up: %2 is %L3, and its parts come to %L4.</source>
        <translation>自顶向下第 2 层的总和不符：%2 为 %L3，而其各部分合计 %L4。</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>Point at a figure for its 95% interval, which covers the sampling and not how runs vary. Dimmed ones rest on few samples.</source>
        <translation>指向数值可查看其 95% 置信区间，它只涵盖采样误差，不涵盖各次运行间的波动。淡色数值基于很少的样本。</translation>
    </message>
    <message>
        <source>No loop was found in the sampled code.</source>
        <translation>在采样到的代码中没有找到循环。</translation>
    </message>
    <message>
        <source>Loops need addresses and the binaries, for x86 or AArch64.</source>
        <translation>识别循环需要地址和二进制文件（x86 或 AArch64）。</translation>
    </message>
    <message>
        <source>The input does not say why threads waited.</source>
        <translation>输入未说明线程为何等待。</translation>
    </message>
    <message>
        <source>Record the time off the CPU too.</source>
        <translation>请同时录制离开 CPU 的时间。</translation>
    </message>
    <message>
        <source>The input does not say who ended each wait.</source>
        <translation>输入未说明每次等待由谁结束。</translation>
    </message>
    <message>
        <source>Record the time off the CPU as root, or record sched:sched_waking with the switches.</source>
        <translation>请以 root 身份录制离开 CPU 的时间，或将 sched:sched_waking 与切换一起录制。</translation>
    </message>
    <message>
        <source>The samples have no branch stacks.</source>
        <translation>样本没有分支栈。</translation>
    </message>
    <message>
        <source>Record with perf record -b.</source>
        <translation>请用 perf record -b 录制。</translation>
    </message>
    <message>
        <source>The samples do not say which memory they used.</source>
        <translation>样本没有说明它们使用了哪些内存。</translation>
    </message>
    <message>
        <source>Record with perf mem record, or page faults with perf record -d.</source>
        <translation>请用 perf mem record 录制，或用 perf record -d 录制缺页。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>kind of wait</source>
        <translation>等待类型</translation>
    </message>
    <message>
        <source>Waker</source>
        <translation>唤醒者</translation>
    </message>
    <message>
        <source>waker</source>
        <translation>唤醒者</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Memory level</source>
        <translation>存储层级</translation>
    </message>
    <message>
        <source>memory level</source>
        <translation>存储层级</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>cache line</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>a stretch of time has no thread, or ends before it starts</source>
        <translation>某个时间段没有线程，或结束早于开始</translation>
    </message>
    <message>
        <source>[interrupt]</source>
        <translation>[中断]</translation>
    </message>
    <message>
        <source>[running]</source>
        <translation>[运行中]</translation>
    </message>
    <message>
        <source>%L1 trips</source>
        <translation>%L1 次迭代</translation>
    </message>
    <message>
        <source>no exit in %L1 trips</source>
        <translation>%L1 次迭代中未退出</translation>
    </message>
    <message>
        <source>%L1 of blocks run</source>
        <translation>占已执行基本块的 %L1</translation>
    </message>
    <message>
        <source>taken %L1</source>
        <translation>跳转 %L1</translation>
    </message>
    <message>
        <source>missed %L1</source>
        <translation>预测错误 %L1</translation>
    </message>
    <message>
        <source>%L1 cycles</source>
        <translation>%L1 个周期</translation>
    </message>
    <message>
        <source>other %1</source>
        <translation>其他 %1</translation>
    </message>
    <message>
        <source>%L1 of slots</source>
        <translation>占槽位的 %L1</translation>
    </message>
    <message>
        <source>Level 2</source>
        <translation>第 2 层</translation>
    </message>
    <message>
        <source>Level 1</source>
        <translation>第 1 层</translation>
    </message>
    <message>
        <source>The largest part is %1, with %L2. %t3.</source>
        <translation>最大的部分是 %1，占 %L2。%t3。</translation>
    </message>
    <message>
        <source>Within that, %1 has %L2. %t3.</source>
        <translation>其中 %1 占 %L2。%t3。</translation>
    </message>
    <message>
        <source>The thin bars are the baseline %1.</source>
        <translation>细条为基线 %1。</translation>
    </message>
    <message>
        <source>Top-down: what became of the pipeline&apos;s slots</source>
        <translation>自顶向下：流水线槽位的去向</translation>
    </message>
    <message>
        <source>The words in which the row&apos;s name differs between the labels, or how its hottest loop does.</source>
        <translation>该行名称在各标签间不同的词，或其最热循环的不同之处。</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已转移</translation>
    </message>
    <message>
        <source>more, under %L1×</source>
        <translation>更多，不足 %L1×</translation>
    </message>
    <message>
        <source>less, under %L1×</source>
        <translation>更少，不足 %L1×</translation>
    </message>
    <message>
        <source>%L1× more</source>
        <translation>多 %L1×</translation>
    </message>
    <message>
        <source>%L1× less</source>
        <translation>少 %L1×</translation>
    </message>
    <message>
        <source>%1 per unit of work</source>
        <translation>每单位工作量的 %1</translation>
    </message>
    <message>
        <source>%2 and %1 may have done different amounts of work</source>
        <translation>%2 和 %1 完成的工作量可能不同</translation>
    </message>
    <message>
        <source>%t3, inclusive, in the lines of %4: %1 against %2</source>
        <translation>%4 各行的 %t3（含调用）：%1 对比 %2</translation>
    </message>
    <message>
        <source>%t3 in the lines of %4: %1 against %2</source>
        <translation>%4 各行的 %t3：%1 对比 %2</translation>
    </message>
    <message>
        <source>%t3, inclusive: %1 against %2</source>
        <translation>%t3（含调用）：%1 对比 %2</translation>
    </message>
    <message>
        <source>%t3: %1 against %2</source>
        <translation>%t3：%1 对比 %2</translation>
    </message>
    <message>
        <source>%L1 → %L2 per unit of work</source>
        <translation>每单位工作量 %L1 → %L2</translation>
    </message>
    <message>
        <source>%t1: %t2, which is within the threshold</source>
        <translation>%t1：%t2，在阈值之内</translation>
    </message>
    <message>
        <source>%t1: %t2</source>
        <translation>%t1：%t2</translation>
    </message>
    <message>
        <source>Findings that went: %t1</source>
        <translation>消失的发现：%t1</translation>
    </message>
    <message>
        <source>Findings that came: %t1</source>
        <translation>新增的发现：%t1</translation>
    </message>
    <message>
        <source>Findings that stayed: %t1</source>
        <translation>仍存在的发现：%t1</translation>
    </message>
    <message>
        <source>Rows whose cost only moved: %1.</source>
        <translation>开销只是转移了的行：%1。</translation>
    </message>
    <message>
        <source>the whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1 of the cost of sampled accesses</source>
        <translation>占所采样访问开销的 %1</translation>
    </message>
    <message>
        <source>%1 of the wall time</source>
        <translation>实际耗时的 %1</translation>
    </message>
    <message>
        <source>%1 of the CPU time</source>
        <translation>CPU 时间的 %1</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>没有突出的问题。</translation>
    </message>
    <message>
        <source>There is too little to go by.</source>
        <translation>可依据的信息太少。</translation>
    </message>
    <message>
        <source>stride %1</source>
        <translation>步长 %1</translation>
    </message>
    <message>
        <source>variable stride</source>
        <translation>可变步长</translation>
    </message>
    <message>
        <source>chased pointer</source>
        <translation>指针追逐</translation>
    </message>
    <message>
        <source>address from data</source>
        <translation>地址来自数据</translation>
    </message>
    <message>
        <source>computed address</source>
        <translation>计算得出的地址</translation>
    </message>
    <message>
        <source>%1 instructions: %2</source>
        <translation>%1 条指令：%2</translation>
    </message>
    <message>
        <source>%1-bit vectors</source>
        <translation>%1 位向量</translation>
    </message>
    <message>
        <source>scalable vectors</source>
        <translation>可伸缩向量</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>Loop, %L1 in its own instructions</source>
        <translation>循环，自身指令占 %L1</translation>
    </message>
    <message>
        <source>Loop, %L1 in all</source>
        <translation>循环，共 %L1</translation>
    </message>
    <message>
        <source>Loops have brackets. Jumps that go back are orange.</source>
        <translation>循环带有括线。向后的跳转为橙色。</translation>
    </message>
    <message>
        <source>95% interval of the sampling in this run: %L1</source>
        <translation>本次运行采样的 95% 置信区间：%L1</translation>
    </message>
    <message>
        <source>Times vary more than that from run to run.</source>
        <translation>时间在各次运行间的波动比这更大。</translation>
    </message>
    <message>
        <source>Garbage collection %L1 of %2</source>
        <translation>垃圾回收占 %2 的 %L1</translation>
    </message>
    <message>
        <source>Compiler %L1 of %2</source>
        <translation>编译器占 %2 的 %L1</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>不明确</translation>
    </message>
    <message>
        <source>true sharing</source>
        <translation>真共享</translation>
    </message>
    <message>
        <source>false sharing</source>
        <translation>伪共享</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>True if another thread writes the same bytes, false if it writes only others</source>
        <translation>若另一线程写入相同字节则为真共享，若只写入其他字节则为伪共享</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Contended</source>
        <translation>争用</translation>
    </message>
    <message>
        <source>Samples that found the line modified in another core&apos;s cache</source>
        <translation>发现该行已在其他核心的缓存中被修改的样本</translation>
    </message>
    <message>
        <source>Mean latency</source>
        <translation>平均延迟</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>libraries count as the own code that called them</source>
        <translation>库计入调用它们的自有代码</translation>
    </message>
    <message>
        <source>What the row&apos;s code called that is not your own, as shares of the total.</source>
        <translation>该行代码所调用的非自有代码，以占总量的比例表示。</translation>
    </message>
    <message>
        <source>About %L1, from %L2</source>
        <translation>约 %L1，始于 %L2</translation>
    </message>
    <message>
        <source>Flame chart of %1</source>
        <translation>%1 的时序火焰图</translation>
    </message>
    <message>
        <source>%t1, ended by %2</source>
        <translation>%t1，由 %2 结束</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>spinning</source>
        <translation>自旋</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>I/O</source>
        <translation>I/O</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>join or barrier</source>
        <translation>join 或屏障</translation>
    </message>
    <message>
        <source>preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>other wait</source>
        <translation>其他等待</translation>
    </message>
    <message>
        <source>unknown state</source>
        <translation>状态未知</translation>
    </message>
    <message>
        <source>%1, from %L2</source>
        <translation>%1，始于 %L2</translation>
    </message>
    <message>
        <source>Woken by %1</source>
        <translation>由 %1 唤醒</translation>
    </message>
    <message>
        <source>Woken by a timer or a device</source>
        <translation>由定时器或设备唤醒</translation>
    </message>
    <message>
        <source>Probably woken by the end of %1</source>
        <translation>可能因 %1 结束而被唤醒</translation>
    </message>
    <message>
        <source>No switches were recorded, so a thread shows only around its samples.</source>
        <translation>未录制切换，因此线程只在其样本附近显示。</translation>
    </message>
    <message>
        <source>Threads over time</source>
        <translation>线程随时间的变化</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>running in the baseline</source>
        <translation>基线中运行的线程</translation>
    </message>
    <message>
        <source>Waits in</source>
        <translation>等待位置</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Waking thread</source>
        <translation>唤醒线程</translation>
    </message>
    <message>
        <source>Of which</source>
        <translation>其中</translation>
    </message>
    <message>
        <source>Waits are recorded, but not who ends them, which takes tracepoints.</source>
        <translation>会录制等待，但不录制由谁结束，后者需要跟踪点。</translation>
    </message>
    <message>
        <source>Record as root, or make /sys/kernel/tracing readable and set kernel.perf_event_paranoid=-1.</source>
        <translation>请以 root 身份录制，或使 /sys/kernel/tracing 可读并设置 kernel.perf_event_paranoid=-1。</translation>
    </message>
    <message>
        <source>%1 holds timings, which are compared per call and take no amount of work.</source>
        <translation>%1 包含计时数据，它们按每次调用比较，不接受工作量。</translation>
    </message>
    <message>
        <source>An amount of work is a positive number, and %1 is none.</source>
        <translation>工作量须为正数，而 %1 不是。</translation>
    </message>
    <message>
        <source>Intel Alder Lake-N</source>
        <translation>Intel Alder Lake-N</translation>
    </message>
    <message>
        <source>Intel Sierra Forest and Grand Ridge</source>
        <translation>Intel Sierra Forest 和 Grand Ridge</translation>
    </message>
    <message>
        <source>Intel Alder Lake and Raptor Lake</source>
        <translation>Intel Alder Lake 和 Raptor Lake</translation>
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
        <translation>Arm Neoverse N2，r0p0 至 r0p2</translation>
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
        <translation>在 CPU 上与离开 CPU 的时间，对单个线程而言其总和即经过的时间</translation>
    </message>
    <message>
        <source>Share of the pipeline&apos;s slots that did useful work</source>
        <translation>完成有用工作的流水线槽位占比</translation>
    </message>
    <message>
        <source>Share of slots wasted on work that was thrown away</source>
        <translation>浪费在被丢弃工作上的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for instructions to be fetched and decoded</source>
        <translation>因等待取指和译码而损失的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for data or for execution units</source>
        <translation>因等待数据或执行单元而损失的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots that went to the core&apos;s other thread</source>
        <translation>被同一核心的另一线程占用的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots that did the work of simple instructions</source>
        <translation>执行简单指令的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots that did the work of complex or microcoded instructions</source>
        <translation>执行复杂指令或微码指令的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots wasted after wrongly predicted branches</source>
        <translation>因分支预测错误而浪费的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots wasted on restarts of the pipeline, as after a conflict in memory order</source>
        <translation>因流水线重启（如内存顺序冲突之后）而浪费的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots lost while no instructions came, as after a miss of the instruction cache</source>
        <translation>因没有指令到达（如指令缓存未命中之后）而损失的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots lost because instructions were decoded too slowly</source>
        <translation>因指令译码过慢而损失的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for caches and memory</source>
        <translation>因等待缓存和内存而损失的槽位占比</translation>
    </message>
    <message>
        <source>Share of slots lost waiting for execution units or for earlier results</source>
        <translation>因等待执行单元或先前结果而损失的槽位占比</translation>
    </message>
    <message>
        <source>Where a file has fewer copies, its first one is reused. Values are right, but intervals may be too narrow.</source>
        <translation>副本较少的文件会重复使用其第一个副本。数值正确，但置信区间可能过窄。</translation>
    </message>
    <message>
        <source>The version of %2 that each run was built from is not available, so its lines are matched by number. Lines below an edit will not line up.</source>
        <translation>无法获得各次运行构建时所用的 %2 版本，因此按行号匹配。修改处之后的行将无法对齐。</translation>
    </message>
    <message>
        <source>Wrapper frames that only one build has are left out: %2.</source>
        <translation>已略去仅存在于一个构建中的包装栈帧：%2。</translation>
    </message>
    <message>
        <source>The runs differ in their numbers of calls. A total is called slower or faster only if that also holds at the baseline&apos;s call counts.</source>
        <translation>各次运行的调用次数不同。只有按基线的调用次数计算仍然成立时，才判定总计变慢或变快。</translation>
    </message>
    <message>
        <source>%2 is marked as higher-is-better, but is not compared.</source>
        <translation>%2 被标记为越高越好，但未参与比较。</translation>
    </message>
    <message>
        <source>With one run a label, a change may be run-to-run noise: a busy machine makes the same code slower.</source>
        <translation>每个标签只有一次运行时，变化可能只是运行间的噪声：机器繁忙会使相同的代码变慢。</translation>
    </message>
    <message>
        <source>Noise is the sampling error and how the other functions moved: by %L1× on average, ±%L2. Only a change beyond that gets a verdict.</source>
        <translation>噪声包括采样误差和其他函数的变化：平均 %L1×，±%L2。只有超出此范围的变化才会得到结论。</translation>
    </message>
    <message>
        <source>Noise comes from the repeats: their variance is %L1 times that of sampling alone (the dispersion), and may be more for large rows.</source>
        <translation>噪声由重复运行得出：其方差是单纯采样方差的 %L1 倍（离散度），较大的行可能更高。</translation>
    </message>
    <message>
        <source>Whole runs vary by %L1. A row&apos;s change must exceed that too, unless the row itself clearly varies less.</source>
        <translation>整次运行的波动为 %L1。除非某行自身的波动明显更小，否则其变化还须超过该值。</translation>
    </message>
    <message>
        <source>Exact event counts are tested like sample counts, because they also vary from run to run.</source>
        <translation>精确的事件计数按样本计数的方式检验，因为它们在各次运行之间也会波动。</translation>
    </message>
    <message>
        <source>The run has several benchmarks that each run for a fixed time. The total is one iteration of each, but the functions&apos; shares say nothing about their speed.</source>
        <translation>此次运行包含多个各自运行固定时长的基准测试。总计为每个基准测试各一次迭代，但函数的占比并不反映其速度。</translation>
    </message>
    <message>
        <source>Accumulate in a local variable and update the atomic once, or give each thread its own counter. Pass shared pointers by reference.</source>
        <translation>在局部变量中累加后只更新一次原子变量，或为每个线程分配各自的计数器。按引用传递共享指针。</translation>
    </message>
    <message>
        <source>Each iteration calls %1 (%2 instructions) through a pointer; the calls take %3 of the loop&apos;s time.</source>
        <translation>每次迭代都通过指针调用 %1（%2 条指令）；这些调用占循环时间的 %3。</translation>
    </message>
    <message>
        <source>Each iteration calls %1 (%2 instructions); the calls take %3 of the loop&apos;s time.</source>
        <translation>每次迭代都调用 %1（%2 条指令）；这些调用占循环时间的 %3。</translation>
    </message>
    <message>
        <source>The loop accumulates into one variable, so each iteration waits for the one before; %1 of its samples are on that chain.</source>
        <translation>循环累加到同一个变量，因此每次迭代都要等待上一次；其 %1 的样本落在这条依赖链上。</translation>
    </message>
    <message>
        <source>Each iteration waits for a chain of %2 dependent instructions in the one before; %1 of the loop&apos;s samples are on that chain.</source>
        <translation>每次迭代都要等待上一次迭代中由 %2 条指令组成的依赖链；循环中 %1 的样本落在这条链上。</translation>
    </message>
    <message>
        <source>Compute the reciprocal once and multiply by it (this changes the rounding), or compare squares instead of taking roots.</source>
        <translation>只计算一次倒数再做乘法（这会改变舍入），或比较平方值而不开方。</translation>
    </message>
    <message>
        <source>Divide less often, or use 32-bit operands. For a hash table, use a power-of-two size.</source>
        <translation>减少除法次数，或使用 32 位操作数。哈希表的大小请取 2 的幂。</translation>
    </message>
    <message>
        <source>The cache misses sampled here would account for about %L1 of the time.</source>
        <translation>此处采样到的缓存未命中约可解释 %L1 的时间。</translation>
    </message>
    <message>
        <source>%L1 of the slots here are lost to bad speculation.</source>
        <translation>此处 %L1 的槽位因错误推测而浪费。</translation>
    </message>
    <message>
        <source>The branch mispredictions sampled here would account for about %L1 of the time.</source>
        <translation>此处采样到的分支预测错误约可解释 %L1 的时间。</translation>
    </message>
    <message>
        <source>The loop&apos;s IPC is %L1 below a peak of 4.</source>
        <translation>循环的 IPC 比峰值 4 低 %L1。</translation>
    </message>
    <message>
        <source>Store the items contiguously: an array instead of a linked list, a flat hash table or a B-tree instead of a node-based map.</source>
        <translation>连续存放元素：用数组代替链表，用扁平哈希表或 B 树代替基于节点的映射。</translation>
    </message>
    <message>
        <source>Threads spend %1 of their time waiting for a lock here: %L2 in all. Waits: %3.</source>
        <translation>线程有 %1 的时间在此等待锁：共 %L2。等待次数：%3。</translation>
    </message>
    <message>
        <source>If the stride is always 1, declare that (contiguous in Fortran), and build with -O3.</source>
        <translation>如果步长始终为 1，请加以声明（Fortran 中为 contiguous），并使用 -O3 构建。</translation>
    </message>
    <message>
        <source>Pass it longer arrays that do not overlap, so that the vector version runs.</source>
        <translation>传入更长且互不重叠的数组，使向量版本得以运行。</translation>
    </message>
    <message>
        <source>A branch depends on the data and goes both ways; %1 of the loop&apos;s samples are just after it, where mispredictions show.</source>
        <translation>某分支取决于数据且两个方向都会走；循环中 %1 的样本紧随其后，这正是预测错误显现之处。</translation>
    </message>
    <message>
        <source>Make the code branchless, as in n += (a &lt; b), or sort the data so that the branch becomes predictable.</source>
        <translation>改用无分支写法，如 n += (a &lt; b)，或对数据排序使分支可预测。</translation>
    </message>
    <message>
        <source>Unless the program is idle here, make fewer and larger requests, or keep several in flight.</source>
        <translation>除非程序在此处空闲，否则请发出更少、更大的请求，或同时发出多个请求。</translation>
    </message>
    <message>
        <source>Commands whose peak memory is unknown, because hyperfine reports the peak of all commands so far and an earlier one used at least as much: %1. The first is %2.</source>
        <translation>峰值内存未知的命令（hyperfine 报告的是迄今所有命令的峰值，而之前的某条命令用量不少于它）：%1。第一个是 %2。</translation>
    </message>
    <message>
        <source>Nested primitive creations were left out, since the outer creation includes their time: %1.</source>
        <translation>已略去嵌套的原语创建，因为外层创建已包含其时间：%1。</translation>
    </message>
    <message>
        <source>The profile&apos;s drop_frames was not fully applied: frames have no names in the file, or the pattern is not supported.</source>
        <translation>剖析数据的 drop_frames 未完全应用：文件中的栈帧没有名称，或不支持该模式。</translation>
    </message>
    <message>
        <source>Top-down formulas for these events depend on the CPU, and the input does not name its CPU.</source>
        <translation>这些事件的自顶向下公式取决于 CPU，而输入未注明其 CPU。</translation>
    </message>
    <message>
        <source>Record with perf record -T. Both perf.data and perf script text keep the times.</source>
        <translation>请使用 perf record -T 录制。perf.data 和 perf script 文本都会保留时间。</translation>
    </message>
    <message>
        <source>Solid lines are medians. Point at a dot to see which statistic it marks.</source>
        <translation>实线为中位数。指向圆点可查看它标记的统计量。</translation>
    </message>
    <message>
        <source>What each row stands for. Point at a name to see it in full.</source>
        <translation>每一行所代表的对象。指向名称可查看全名。</translation>
    </message>
    <message>
        <source>Shares are relative to the absolute net total, so they can be negative or above 100%.</source>
        <translation>占比相对于净总计的绝对值，因此可能为负或超过 100%。</translation>
    </message>
    <message>
        <source>%1: more than %2 pairs of an interval and a CPU have no line</source>
        <translation>%1：没有对应行的时间间隔与 CPU 组合超过 %2 个</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s package perf, or without root run: %1</source>
        <translation>请安装发行版的 perf 软件包；没有 root 权限时请运行：%1</translation>
    </message>
    <message>
        <source>Run &apos;%1&apos;, or without root &apos;%2&apos;.</source>
        <translation>请运行“%1”；没有 root 权限时请运行“%2”。</translation>
    </message>
    <message>
        <source>Run &apos;sudo sysctl %1&apos;, or ask your administrator. To keep the setting, put it into /etc/sysctl.d/perf.conf.</source>
        <translation>请运行“sudo sysctl %1”，或联系管理员。要保留此设置，请将其写入 /etc/sysctl.d/perf.conf。</translation>
    </message>
    <message>
        <source>perf_event_paranoid is %1, which forbids recording the whole system. %t2</source>
        <translation>perf_event_paranoid 为 %1，禁止录制整个系统。%t2</translation>
    </message>
    <message>
        <source>perf_event_paranoid is %1, which forbids recording. %t2</source>
        <translation>perf_event_paranoid 为 %1，禁止录制。%t2</translation>
    </message>
    <message>
        <source>perf is not installed. %t1</source>
        <translation>未安装 perf。%t1</translation>
    </message>
    <message>
        <source>%t1 Also, %t2</source>
        <translation>%t1 另外，%t2</translation>
    </message>
    <message>
        <source>In the baseline the busiest was %L1 above the mean.</source>
        <translation>在基线中，最忙者比均值高 %L1。</translation>
    </message>
    <message>
        <source>Max in the baseline %1</source>
        <translation>基线 %1 中的最大值</translation>
    </message>
    <message>
        <source>In the baseline %1, as a mean over its runs.</source>
        <translation>在基线 %1 中，取其各次运行的均值。</translation>
    </message>
    <message>
        <source>Max before</source>
        <translation>之前的最大值</translation>
    </message>
    <message>
        <source>Imbalance before</source>
        <translation>之前的不均衡度</translation>
    </message>
    <message>
        <source>A dot&apos;s tail starts at its ratio in the baseline.</source>
        <translation>点的尾线起于它在基线中的比率。</translation>
    </message>
    <message>
        <source>The lowest strip is the change from the baseline %1.</source>
        <translation>最下方的条带是相对于基线 %1 的变化。</translation>
    </message>
    <message>
        <source>Ask less often: take the call out of the loop, or keep its answer.</source>
        <translation>减少查询次数：把调用移到循环之外，或保存其结果。</translation>
    </message>
    <message>
        <source>Threads sleep in more than %1 intervals in all. Filter by thread or time.</source>
        <translation>线程休眠的时间间隔总数超过 %1 个。请按线程或时间筛选。</translation>
    </message>
</context>
<context>
    <name>pclens::BalanceView</name>
    <message>
        <source>Over:</source>
        <translation>分布于：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>行：</translation>
    </message>
    <message>
        <source>Cost:</source>
        <translation>开销：</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>含调用</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>The chart&apos;s values (*.csv)</source>
        <translation>图表的数值 (*.csv)</translation>
    </message>
    <message>
        <source>A balance compares several sources, processes or threads, and here there is none.</source>
        <translation>负载均衡比较的是多个来源、进程或线程，而这里一个也没有。</translation>
    </message>
    <message>
        <source>A balance compares several sources, processes or threads, and here there is only one.</source>
        <translation>负载均衡比较的是多个来源、进程或线程，而这里只有一个。</translation>
    </message>
    <message>
        <source>Open the files of several ranks or hosts together, record a program with threads, or remove a filter.</source>
        <translation>请同时打开多个 rank 或主机的文件、录制多线程程序，或移除某个筛选条件。</translation>
    </message>
</context>
<context>
    <name>pclens::CallsView</name>
    <message>
        <source>Rows:</source>
        <translation>行：</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation>调用者与被调用者</translation>
    </message>
    <message>
        <source>Expand Hot Path</source>
        <translation>展开热点路径</translation>
    </message>
    <message>
        <source>Open the tree along its heaviest calls (Ctrl+H)</source>
        <translation>沿开销最大的调用展开树（Ctrl+H）</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
</context>
<context>
    <name>pclens::ChartsView</name>
    <message>
        <source>Ratios</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Metrics over time, or by function, thread and more</source>
        <translation>指标随时间的变化，或按函数、线程等分组</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>How much do values vary? Percentiles, tails and run order.</source>
        <translation>数值波动有多大？百分位数、尾部和运行顺序。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>The percentiles of several metrics</source>
        <translation>多个指标的百分位数</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Each CPU over time</source>
        <translation>各 CPU 随时间的变化</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Numerators against denominators</source>
        <translation>分子对分母</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>指令构成</translation>
    </message>
    <message>
        <source>Cost by kind of instruction</source>
        <translation>按指令种类统计的开销</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation>指标：</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
    <message>
        <source>Per:</source>
        <translation>按：</translation>
    </message>
    <message>
        <source>Bins:</source>
        <translation>分箱数：</translation>
    </message>
    <message>
        <source>Skip:</source>
        <translation>跳过：</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累积</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>运行顺序</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Leave out this many values at the start of each series of timings, or as many intervals</source>
        <translation>略去每个计时序列开头的这么多个值，或同样数量的时间间隔</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>Slices:</source>
        <translation>时间片数：</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>行：</translation>
    </message>
    <message>
        <source>The &amp;Usual Ones</source>
        <translation>常用指标(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Only</source>
        <translation>仅(&amp;O)</translation>
    </message>
    <message>
        <source>Each CPU</source>
        <translation>每个 CPU</translation>
    </message>
    <message>
        <source>Log values</source>
        <translation>对数值轴</translation>
    </message>
    <message>
        <source>Log counts</source>
        <translation>对数计数轴</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>The recording has no samples. Record for longer or at a higher rate.</source>
        <translation>录制数据中没有样本。请延长录制时间或提高采样率。</translation>
    </message>
    <message>
        <source>The file has no values.</source>
        <translation>文件中没有值。</translation>
    </message>
    <message>
        <source>Figures of the drawn series (*.csv)</source>
        <translation>所绘序列的统计量 (*.csv)</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>Memory access</source>
        <translation>内存访问</translation>
    </message>
    <message>
        <source>What limits the processor: the front end, the back end or bad speculation</source>
        <translation>处理器的瓶颈：前端、后端还是错误推测</translation>
    </message>
</context>
<context>
    <name>pclens::CodeView</name>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>左右并排</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>仅源代码</translation>
    </message>
    <message>
        <source>Assembly only</source>
        <translation>仅汇编</translation>
    </message>
    <message>
        <source>There is no line information. Build with -g, or install the debug package.</source>
        <translation>没有行号信息。请用 -g 构建，或安装调试包。</translation>
    </message>
    <message>
        <source>The source file %1 is not here.</source>
        <translation>本机没有源文件 %1。</translation>
    </message>
    <message>
        <source>⚠ The source file is newer than the binary, so its lines may not be the ones that ran.</source>
        <translation>⚠ 源文件比二进制文件新，因此其中的代码行可能不是实际运行的那些。</translation>
    </message>
    <message>
        <source>Sampled lines that are not in this file: %1.</source>
        <translation>被采样但不在此文件中的代码行：%1 行。</translation>
    </message>
    <message>
        <source>There is no assembly, as the input has no addresses.</source>
        <translation>输入没有地址，因此没有汇编。</translation>
    </message>
    <message>
        <source>There is no assembly: the binary is missing, or no sample fell in its module.</source>
        <translation>没有汇编：缺少二进制文件，或没有样本落在其模块中。</translation>
    </message>
    <message>
        <source>No sample of this function passes the filters.</source>
        <translation>此函数没有样本通过筛选。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>上下排列</translation>
    </message>
    <message>
        <source>Hot Functions</source>
        <translation>热点函数</translation>
    </message>
    <message>
        <source>Next Hot Line</source>
        <translation>下一个热点行</translation>
    </message>
    <message>
        <source>Go through this function&apos;s lines, from the hottest down (F4)</source>
        <translation>从最热的一行起依次查看此函数的各行 (F4)</translation>
    </message>
    <message>
        <source>The kernel&apos;s lines and instructions are in its vmlinux file. Install the kernel&apos;s debug package.</source>
        <translation>内核的源代码行和指令位于其 vmlinux 文件中。请安装内核的调试包。</translation>
    </message>
    <message>
        <source>Further functions that inline this code, with less cost, are not listed: %1.</source>
        <translation>未列出的其他内联此代码且开销较小的函数：%1。</translation>
    </message>
</context>
<context>
    <name>pclens::CompareControls</name>
    <message>
        <source>Inclusive</source>
        <translation>含调用</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>行：</translation>
    </message>
    <message>
        <source>Threshold:</source>
        <translation>阈值：</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Add, remove, relabel and reorder the runs</source>
        <translation>添加、移除运行，更改其标签和顺序</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Largest changes</source>
        <translation>最大变化</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>The ratio past which a change matters</source>
        <translation>超过此比值的变化才值得关注</translation>
    </message>
    <message>
        <source>Compare each row&apos;s cost with that of all it calls</source>
        <translation>比较每行连同其全部调用在内的开销</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>运行（%1）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>原语</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Filters on every run: %1.</source>
        <translation>应用于所有运行的筛选：%1。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Make the last label the baseline, and judge the baseline against it</source>
        <translation>以最后一个标签为基线，并用它来评判原基线</translation>
    </message>
    <message>
        <source>Not applied here: %1. Times, threads, CPUs and addresses belong to one run.</source>
        <translation>此处未应用：%1。时间、线程、CPU 和地址只属于单次运行。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>What the runs are compared by</source>
        <translation>比较各次运行所用的指标</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>所有列</translation>
    </message>
    <message>
        <source>The runs are compared by %1, while the other views show %2.</source>
        <translation>各次运行按 %1 对比，而其他视图显示的是 %2。</translation>
    </message>
</context>
<context>
    <name>pclens::CompareView</name>
    <message>
        <source>Add a run to see what got slower, and whether that is real.

The first label is the baseline, and the last is judged against it. Runs that share a label are repeats, which show how much runs vary by themselves.</source>
        <translation>添加一次运行，看看哪里变慢了，以及是否真的变慢。

第一个标签是基线，最后一个标签与它对比。标签相同的运行是重复运行，可反映运行本身的波动。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Caveats (%1)</source>
        <translation>注意事项（%1）</translation>
    </message>
    <message>
        <source>No sample of any run counts towards this metric and passes the filters.</source>
        <translation>所有运行中都没有既计入此指标又通过筛选的样本。</translation>
    </message>
    <message>
        <source>Caveats of the Comparison</source>
        <translation>比较的注意事项</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>← All Functions</source>
        <translation>← 所有函数</translation>
    </message>
    <message>
        <source>Return to the comparison of functions (Esc)</source>
        <translation>返回函数对比 (Esc)</translation>
    </message>
    <message>
        <source>Compare Its Lines</source>
        <translation>对比其各行</translation>
    </message>
    <message>
        <source>Compared rows</source>
        <translation>比较的行</translation>
    </message>
    <message>
        <source>Compared totals</source>
        <translation>比较的合计</translation>
    </message>
    <message>
        <source>The lines of %1</source>
        <translation>%1 的各行</translation>
    </message>
</context>
<context>
    <name>pclens::Document</name>
    <message>
        <source>Open a Profile or Session, or Several to Merge</source>
        <translation>打开剖析数据或会话（多选可合并）</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Lines and instructions cannot be read.</source>
        <translation>无法读取代码行和指令。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation>保存会话</translation>
    </message>
    <message>
        <source>pclens session (*.pclens)</source>
        <translation>pclens 会话 (*.pclens)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The session was not saved.</source>
        <translation>会话未保存。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>Wait for the file to be written, or cancel that.</source>
        <translation>请等待文件写完，或取消写入。</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Your work on %1 is not saved. Save it as a session?</source>
        <translation>您对 %1 所做的工作尚未保存。要保存为会话吗？</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>两者都保留(&amp;K)</translation>
    </message>
    <message>
        <source>The baseline cannot be opened.</source>
        <translation>无法打开基线。</translation>
    </message>
    <message>
        <source>Open a Baseline, or Several Repeats of It</source>
        <translation>打开基线或其多次重复运行</translation>
    </message>
</context>
<context>
    <name>pclens::EventPicker</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Search names, codes and descriptions</source>
        <translation>搜索名称、编码和说明</translation>
    </message>
    <message>
        <source>&amp;Only those that open here</source>
        <translation>仅本机可用的事件(&amp;O)</translation>
    </message>
    <message>
        <source>Listing events…</source>
        <translation>正在列出事件…</translation>
    </message>
    <message>
        <source>opens</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>Tick an event to count it by itself. Select one to read all about it.</source>
        <translation>勾选事件可单独对其计数。选中事件可查看完整说明。</translation>
    </message>
    <message>
        <source>Tick an event to count it by itself.</source>
        <translation>勾选事件可单独对其计数。</translation>
    </message>
    <message>
        <source>Whether this machine lets you count the event.</source>
        <translation>本机是否允许您对该事件计数。</translation>
    </message>
    <message>
        <source>What the event counts.</source>
        <translation>该事件计数的内容。</translation>
    </message>
    <message>
        <source>How the event is given to perf.</source>
        <translation>该事件传给 perf 时的写法。</translation>
    </message>
</context>
<context>
    <name>pclens::FilterBar</name>
    <message>
        <source>Add a filter</source>
        <translation>添加筛选条件</translation>
    </message>
    <message>
        <source>Type a filter, like: load and user</source>
        <translation>如：load and user</translation>
    </message>
    <message>
        <source>&amp;Kernel Code Only</source>
        <translation>仅内核代码(&amp;K)</translation>
    </message>
    <message>
        <source>Only &amp;Instructions of a Class</source>
        <translation>仅某类指令(&amp;I)</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>移除筛选条件 %1</translation>
    </message>
    <message>
        <source>Click to remove it.</source>
        <translation>单击可移除。</translation>
    </message>
    <message>
        <source>no inlined functions</source>
        <translation>不显示内联函数</translation>
    </message>
    <message>
        <source>Inlined functions count as part of their callers.</source>
        <translation>内联函数计为其调用者的一部分。</translation>
    </message>
    <message>
        <source>Showing all of %1: %2</source>
        <translation>显示全部 %1：%2</translation>
    </message>
    <message>
        <source>Showing %1 of %2: %3</source>
        <translation>显示 %2 的 %1：%3</translation>
    </message>
    <message>
        <source>Shares in every view are of what the filters pass.</source>
        <translation>所有视图中的占比均以筛选结果为基数。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>User &amp;Code Only</source>
        <translation>仅用户态代码(&amp;C)</translation>
    </message>
    <message>
        <source>Wit&amp;hout Instructions of a Class</source>
        <translation>排除某类指令(&amp;H)</translation>
    </message>
    <message>
        <source>skid not corrected</source>
        <translation>未校正滑移</translation>
    </message>
    <message>
        <source>Samples count for the instruction that perf reported.</source>
        <translation>样本计入 perf 报告的那条指令。</translation>
    </message>
</context>
<context>
    <name>pclens::FindingList</name>
    <message>
        <source>Try: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Goes to the line, and marks the instructions that are the evidence.</source>
        <translation>转到该行，并标出作为证据的指令。</translation>
    </message>
</context>
<context>
    <name>pclens::FlameView</name>
    <message>
        <source>Stacks:</source>
        <translation>调用栈：</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Click to zoom, double-click for the code</source>
        <translation>单击缩放，双击查看代码</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>pclens::FormulaEdit</name>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
</context>
<context>
    <name>pclens::GraphView</name>
    <message>
        <source>Whole Program</source>
        <translation>整个程序</translation>
    </message>
    <message>
        <source>Shows the costliest functions in place of those around the selected one</source>
        <translation>显示开销最大的函数，而非所选函数周围的函数</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>Double-click a box or an arrow to go there</source>
        <translation>双击方框或箭头即可前往</translation>
    </message>
    <message>
        <source>&amp;Go to Call Site</source>
        <translation>转到调用点(&amp;G)</translation>
    </message>
    <message>
        <source>C&amp;entre on Function</source>
        <translation>以函数为中心(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>pclens::ListingWidget</name>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>source code</comment>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Only the baseline&apos;s source has this line.</source>
        <translation>只有基线的源代码有此行。</translation>
    </message>
</context>
<context>
    <name>pclens::MainWindow</name>
    <message>
        <source>Still reading lines and instructions. Until then, inlined functions count as their callers.</source>
        <translation>仍在读取代码行和指令。在此之前，内联函数计入其调用者。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>重新加载(&amp;D)</translation>
    </message>
    <message>
        <source>Readin&amp;g Options…</source>
        <translation>读取选项(&amp;G)…</translation>
    </message>
    <message>
        <source>R&amp;ecord…</source>
        <translation>录制(&amp;E)…</translation>
    </message>
    <message>
        <source>P&amp;lan Counters…</source>
        <translation>规划计数器(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save Session</source>
        <translation>保存会话(&amp;S)</translation>
    </message>
    <message>
        <source>Save Session &amp;As…</source>
        <translation>会话另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Keep Source Files in the Session</source>
        <translation>在会话中保留源文件(&amp;K)</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;Table as CSV…</source>
        <translation>将表格导出为 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Report as &amp;HTML or Markdown…</source>
        <translation>将报告导出为 HTML 或 Markdown(&amp;H)…</translation>
    </message>
    <message>
        <source>Export Stacks as pprof or &amp;Folded…</source>
        <translation>将调用栈导出为 pprof 或折叠栈(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Rows or Picture</source>
        <translation>复制行或图片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Hide or Show All &amp;Panels</source>
        <translation>隐藏或显示所有面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Metrics</source>
        <translation>指标(&amp;M)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Metric</source>
        <translation>下一个指标(&amp;X)</translation>
    </message>
    <message>
        <source>Show &amp;Inlined Functions</source>
        <translation>显示内联函数(&amp;I)</translation>
    </message>
    <message>
        <source>Correct for &amp;Skid</source>
        <translation>校正滑移(&amp;S)</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>筛选(&amp;L)</translation>
    </message>
    <message>
        <source>Type a &amp;Filter</source>
        <translation>输入筛选条件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove All Filters</source>
        <translation>移除所有筛选条件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About pclens</source>
        <translation>关于 pclens</translation>
    </message>
    <message>
        <source>&lt;b&gt;pclens %1&lt;/b&gt;&lt;p&gt;A viewer for PC-sampled profiles.&lt;p&gt;It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>&lt;b&gt;pclens %1&lt;/b&gt;&lt;p&gt;PC 采样剖析数据查看器。&lt;p&gt;本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>&amp;About pclens</source>
        <translation>关于 pclens(&amp;A)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>The metric that views are ordered and sized by</source>
        <translation>各视图据以排序和确定大小的指标</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search names (Ctrl+F)</source>
        <translation>搜索名称（Ctrl+F）</translation>
    </message>
    <message>
        <source>Open an E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>与其他文件比较(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>快速跳转(&amp;G)…</translation>
    </message>
    <message>
        <source>%1 Panel</source>
        <translation>%1面板</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>Open a Baseline…</source>
        <translation>打开基线…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>Choose the Current Metric</source>
        <translation>选择当前指标</translation>
    </message>
    <message>
        <source>Metric:</source>
        <translation>指标：</translation>
    </message>
    <message>
        <source>Baseline:</source>
        <translation>基线：</translation>
    </message>
    <message>
        <source>The runs that every view shows the change from</source>
        <translation>各视图显示变化时所对比的运行</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no baseline</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Record Aga&amp;in</source>
        <translation>再次录制(&amp;I)</translation>
    </message>
    <message>
        <source>Charge Cost to M&amp;y Code</source>
        <translation>把开销计入我的代码(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;What Is My Code…</source>
        <translation>哪些是我的代码(&amp;W)…</translation>
    </message>
    <message>
        <source>Show the Runs</source>
        <translation>显示运行</translation>
    </message>
</context>
<context>
    <name>pclens::MetricChoice</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>pclens::MetricEditor</name>
    <message>
        <source>reads memory</source>
        <translation>读内存</translation>
    </message>
    <message>
        <source>writes memory</source>
        <translation>写内存</translation>
    </message>
    <message>
        <source>load or store</source>
        <translation>加载或存储</translation>
    </message>
    <message>
        <source>floating-point arithmetic</source>
        <translation>浮点运算</translation>
    </message>
    <message>
        <source>integer arithmetic or logic</source>
        <translation>整数或逻辑运算</translation>
    </message>
    <message>
        <source>works on several lanes</source>
        <translation>同时处理多个通道</translation>
    </message>
    <message>
        <source>jumps</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>calls a function</source>
        <translation>调用函数</translation>
    </message>
    <message>
        <source>returns from one</source>
        <translation>从函数返回</translation>
    </message>
    <message>
        <source>division or square root</source>
        <translation>除法或平方根</translation>
    </message>
    <message>
        <source>locked or exclusive access</source>
        <translation>加锁或独占访问</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>以上都不是</translation>
    </message>
    <message>
        <source>its bytes are missing</source>
        <translation>缺少其机器码</translation>
    </message>
    <message>
        <source>ran in the kernel</source>
        <translation>在内核中运行</translation>
    </message>
    <message>
        <source>ran in user mode</source>
        <translation>在用户态运行</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>New Metric</source>
        <translation>新建指标</translation>
    </message>
    <message>
        <source>Edit Metric</source>
        <translation>编辑指标</translation>
    </message>
    <message>
        <source>Type, or click events, classes and operators below</source>
        <translation>直接输入，或单击下方的事件、类别和运算符</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Formula:</source>
        <translation>公式(&amp;F)：</translation>
    </message>
    <message>
        <source>Event or metric</source>
        <translation>事件或指标</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>仅限于</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>除</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减</translation>
    </message>
    <message>
        <source>Open a bracket</source>
        <translation>左括号</translation>
    </message>
    <message>
        <source>Close a bracket</source>
        <translation>右括号</translation>
    </message>
    <message>
        <source>Per 1,000</source>
        <translation>每千</translation>
    </message>
    <message>
        <source>Multiply the whole formula by 1,000</source>
        <translation>将整个公式乘以 1000</translation>
    </message>
    <message>
        <source>Share of Total</source>
        <translation>占总计比例</translation>
    </message>
    <message>
        <source>Divide the whole formula by its total over all rows</source>
        <translation>将整个公式除以其在所有行上的总计</translation>
    </message>
    <message>
        <source>A name is made of letters, digits, _, . and hyphens between them, and is not a number.</source>
        <translation>名称由字母、数字、_、. 以及它们之间的连字符组成，且不能是数字。</translation>
    </message>
    <message>
        <source>An event is already called %1.</source>
        <translation>已有名为 %1 的事件。</translation>
    </message>
    <message>
        <source>Another metric is already called %1.</source>
        <translation>已有另一个名为 %1 的指标。</translation>
    </message>
    <message>
        <source>What the word stands for.</source>
        <translation>该词的含义。</translation>
    </message>
    <message>
        <source>Click one to put it into the formula.</source>
        <translation>单击可将其插入公式。</translation>
    </message>
    <message>
        <source>Click a class to count only the samples of such instructions.</source>
        <translation>单击某个类别，只统计此类指令的样本。</translation>
    </message>
    <message>
        <source>Overall: %1 (95%: %2).</source>
        <translation>总体：%1（95%：%2）。</translation>
    </message>
    <message>
        <source>Overall: %1.</source>
        <translation>总体：%1。</translation>
    </message>
    <message>
        <source>Period check: %1.</source>
        <translation>采样周期检查：%1。</translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation>原生名称：%1</translation>
    </message>
</context>
<context>
    <name>pclens::MetricsPanel</name>
    <message>
        <source>&amp;New Metric…</source>
        <translation>新建指标(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Edit Metric…</source>
        <translation>编辑指标(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Remove Metric</source>
        <translation>移除指标(&amp;R)</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>采样周期</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Derived metrics</source>
        <translation>派生指标</translation>
    </message>
    <message>
        <source>sums</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>采样周期 %1</translation>
    </message>
    <message>
        <source>As recorded, before any filter. The period is how much one sample stands for.</source>
        <translation>录制时的原始数据，未经筛选。采样周期即一个样本所代表的量。</translation>
    </message>
    <message>
        <source>Native name: %1</source>
        <translation>原生名称：%1</translation>
    </message>
    <message>
        <source>%1 selects %2</source>
        <translation>%1 选中 %2</translation>
    </message>
    <message>
        <source>Built in: %1</source>
        <translation>内置：%1</translation>
    </message>
    <message>
        <source>A tick gives a metric a column in the tables. The current one is bold.</source>
        <translation>勾选的指标会在表格中占一列。当前指标以粗体显示。</translation>
    </message>
    <message>
        <source>Click New, or tick one below</source>
        <translation>单击“新建”或在下方勾选</translation>
    </message>
    <message>
        <source>%1, a count</source>
        <comment>how many samples; the event has no unit</comment>
        <translation>%1，计数</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <comment>how many samples, and the unit</comment>
        <translation>%1，单位 %2</translation>
    </message>
    <message>
        <source>The period check: whether all samples have the same period.</source>
        <translation>采样周期检查：所有样本的采样周期是否相同。</translation>
    </message>
</context>
<context>
    <name>pclens::MixBar</name>
    <message>
        <source>Instruction mix</source>
        <translation>指令构成</translation>
    </message>
</context>
<context>
    <name>pclens::MixSection</name>
    <message>
        <source>⚠ Correcting for skid changes this mix: %1</source>
        <translation>⚠ 校正滑移会改变此构成：%1</translation>
    </message>
    <message>
        <source>Instruction mix of %1, with skid</source>
        <translation>%1 的指令构成（含滑移）</translation>
    </message>
    <message>
        <source>Instruction mix of %1</source>
        <translation>%1 的指令构成</translation>
    </message>
</context>
<context>
    <name>pclens::NeighboursView</name>
    <message>
        <source>Callers</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被调用者</translation>
    </message>
    <message>
        <source>Select a function to see who calls it and what it calls.
Double-click one of those to go there.</source>
        <translation>选择一个函数，查看谁调用了它、它又调用了什么。
双击其中一个即可跳转。</translation>
    </message>
</context>
<context>
    <name>pclens::NotesPanel</name>
    <message>
        <source>Select a function or a line, or drag over the timeline, then add a note. Ctrl+B sets a bookmark.</source>
        <translation>选择函数或代码行，或在时间线上拖动，然后添加备注。Ctrl+B 可设置书签。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>pclens::PlannerDialog</name>
    <message>
        <source>The NMI &amp;watchdog takes a counter</source>
        <translation>NMI 看门狗占用一个计数器(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>录制(&amp;R)…</translation>
    </message>
    <message>
        <source>Plan Counters</source>
        <translation>规划计数器</translation>
    </message>
    <message>
        <source>Ra&amp;tios</source>
        <translation>比率(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>事件(&amp;E)</translation>
    </message>
    <message>
        <source>%1 (this machine)</source>
        <translation>%1（本机）</translation>
    </message>
    <message>
        <source>All that it can count</source>
        <translation>可计数的最大数量</translation>
    </message>
    <message>
        <source>Small virtual machines often have fewer counters than their CPU.</source>
        <translation>小型虚拟机的计数器往往比其 CPU 实际拥有的少。</translation>
    </message>
    <message>
        <source>C&amp;PU:</source>
        <translation>CPU(&amp;P)：</translation>
    </message>
    <message>
        <source>Events in a &amp;group:</source>
        <translation>每组事件数(&amp;G)：</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>事件组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the perf stat command</source>
        <translation>复制 perf stat 命令</translation>
    </message>
    <message>
        <source>Copy the perf record command</source>
        <translation>复制 perf record 命令</translation>
    </message>
    <message>
        <source>To cou&amp;nt:</source>
        <translation>计数命令(&amp;N)：</translation>
    </message>
    <message>
        <source>To &amp;sample:</source>
        <translation>采样命令(&amp;S)：</translation>
    </message>
    <message>
        <source>Tick the ratios or the events that you want.</source>
        <translation>请勾选所需的比率或事件。</translation>
    </message>
    <message>
        <source>Searching for the fewest groups…</source>
        <translation>正在搜索最少的分组…</translation>
    </message>
    <message>
        <source>Groups: %1, proven to be the fewest.</source>
        <translation>组数：%1，已证明最少。</translation>
    </message>
    <message>
        <source>Groups: %1, perhaps not the fewest.</source>
        <translation>组数：%1，未必最少。</translation>
    </message>
    <message>
        <source>Group %1 on %2</source>
        <translation>%2 上的第 %1 组</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>This plan is for another CPU. Copy a command and run it there.</source>
        <translation>此计划针对另一种 CPU。请复制命令并在那台机器上运行。</translation>
    </message>
    <message>
        <source>The events of a group are counted together, so their ratios are exact.</source>
        <translation>同组事件一起计数，因此它们的比率是精确的。</translation>
    </message>
    <message>
        <source>Groups that need the same counters take turns.</source>
        <translation>需要相同计数器的组轮流计数。</translation>
    </message>
</context>
<context>
    <name>pclens::PlotView</name>
    <message>
        <source>The arrow keys select, and Return opens. + and - zoom, Shift with an arrow key pans, and 0 shows all again.</source>
        <translation>方向键选择，回车键打开。+ 和 - 缩放，Shift 加方向键平移，0 重新显示全部。</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>重置缩放</translation>
    </message>
</context>
<context>
    <name>pclens::ProfileView</name>
    <message>
        <source>Tree: module to instruction</source>
        <translation>树：从模块到指令</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>行：</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析</translation>
    </message>
    <message>
        <source>Inclusive</source>
        <translation>含调用</translation>
    </message>
    <message>
        <source>A row&apos;s figures also count the functions that it calls.</source>
        <translation>各行的数值也计入它所调用的函数。</translation>
    </message>
</context>
<context>
    <name>pclens::PruneControl</name>
    <message>
        <source>Thread start and join, barrier and queue set-up</source>
        <translation>线程启动与汇合、屏障和队列的初始化</translation>
    </message>
    <message>
        <source>Lock and I/O functions that never waited or moved a byte</source>
        <translation>从未等待或传输数据的锁函数和 I/O 函数</translation>
    </message>
    <message>
        <source>Folds the smallest rows of tables, trees and the flame graph into one, as long as no thread loses more than this of any metric.</source>
        <translation>把表格、树和火焰图中最小的行折叠为一行，前提是任何线程在任何指标上的损失都不超过此值。</translation>
    </message>
    <message>
        <source>Pruning budget</source>
        <translation>剪枝预算</translation>
    </message>
    <message>
        <source>Prune: %1%</source>
        <translation>剪枝：%1%</translation>
    </message>
    <message>
        <source>The most that a thread may lose</source>
        <translation>每个线程允许的最大损失</translation>
    </message>
    <message>
        <source>Time and other metrics:</source>
        <translation>时间及其他指标：</translation>
    </message>
    <message>
        <source>I/O calls:</source>
        <translation>I/O 调用：</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>I/O bytes:</source>
        <translation>I/O 字节：</translation>
    </message>
    <message>
        <source>Fold these first, within those budgets</source>
        <translation>在上述预算内优先折叠以下内容</translation>
    </message>
    <message>
        <source>Mean time per call below:</source>
        <translation>单次调用平均耗时低于：</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Needs call stacks with off-cpu or io-bytes.</source>
        <translation>需要带 off-cpu 或 io-bytes 的调用栈。</translation>
    </message>
    <message>
        <source>Needs a clock, and calls counted by io-calls or a probe.</source>
        <translation>需要时钟事件，以及由 io-calls 或探针计数的调用。</translation>
    </message>
    <message>
        <source>Prune: off</source>
        <translation>剪枝：关</translation>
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
        <translation>比率</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Warns</source>
        <translation>警戒值</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Search ratios</source>
        <translation>搜索比率</translation>
    </message>
    <message>
        <source>Your own, like: miss_rate = branch-misses / branches</source>
        <translation>自定义，如：miss_rate = branch-misses / branches</translation>
    </message>
    <message>
        <source>&amp;Untick All</source>
        <translation>全部取消(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport Ticked…</source>
        <translation>导出勾选项(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Added here</source>
        <translation>在此添加的</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>越高越好。</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越低越好。</translation>
    </message>
    <message>
        <source>Write a name, an equals sign and a formula.</source>
        <translation>请依次写出名称、等号和公式。</translation>
    </message>
    <message>
        <source>To have it offered for your recordings, export it and import that file.</source>
        <translation>要在您的录制数据中使用它，请先导出，再导入该文件。</translation>
    </message>
    <message>
        <source>Import Ratio Set</source>
        <translation>导入比率集</translation>
    </message>
    <message>
        <source>Export Ratio Set</source>
        <translation>导出比率集</translation>
    </message>
    <message>
        <source>Ratio sets (*.json)</source>
        <translation>比率集 (*.json)</translation>
    </message>
    <message>
        <source>The set is kept as %1. Its ratios are for other CPUs.</source>
        <translation>比率集已保存为 %1。其中的比率适用于其他 CPU。</translation>
    </message>
    <message>
        <source>The set is kept as %1.</source>
        <translation>比率集已保存为 %1。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Tick the ratios to record.</source>
        <translation>请勾选要录制的比率。</translation>
    </message>
    <message>
        <source>What the ratio is given in. PKI is per 1,000 instructions, and PKC per 1,000 cycles.</source>
        <translation>比率的单位。PKI 指每千条指令，PKC 指每千周期。</translation>
    </message>
    <message>
        <source>Values past this level are marked.</source>
        <translation>越过此警戒值的数值会被标出。</translation>
    </message>
    <message>
        <source>What the ratio tells. Point at one for its formula.</source>
        <translation>比率的含义。将指针移到某一项上可查看其公式。</translation>
    </message>
</context>
<context>
    <name>pclens::RecordAgain</name>
    <message>
        <source>Record %1 More Runs</source>
        <translation>再录制 %1 次运行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The recording cannot be opened.</source>
        <translation>无法打开录制数据。</translation>
    </message>
</context>
<context>
    <name>pclens::RecordDialog</name>
    <message>
        <source>&amp;Record</source>
        <translation>录制(&amp;R)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>The output of the program and of perf appears here.</source>
        <translation>程序和 perf 的输出将显示在这里。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>perf did not start: %1</source>
        <translation>perf 未能启动：%1</translation>
    </message>
    <message>
        <source>Recording for %1 s…</source>
        <translation>已录制 %1 s…</translation>
    </message>
    <message>
        <source>Cannot record: %1</source>
        <translation>无法录制：%1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it with the new recording?</source>
        <translation>%1 已存在。要用新的录制数据替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Waiting for perf to finish its file…</source>
        <translation>正在等待 perf 写完文件…</translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation>已录制 %1。</translation>
    </message>
    <message>
        <source>Force &amp;Stop</source>
        <translation>强制停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Recording run %1 of %2 for %3 s…</source>
        <translation>正在录制第 %1 次运行（共 %2 次），已 %3 秒…</translation>
    </message>
    <message>
        <source>Check the command, which may come from the file. Record runs it, and writes a new file beside the output.</source>
        <translation>请检查命令，它可能来自文件。“录制”会运行它，并在输出旁写入一个新文件。</translation>
    </message>
    <message>
        <source>The command did not end well, so %1 is not compared.</source>
        <translation>命令未正常结束，因此不比较 %1。</translation>
    </message>
</context>
<context>
    <name>pclens::RecordForm</name>
    <message>
        <source>Also record where threads &amp;wait</source>
        <translation>同时录制线程等待的位置(&amp;W)</translation>
    </message>
    <message>
        <source>Count each CPU &amp;apart</source>
        <translation>对每个 CPU 分别计数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation>输出(&amp;O)：</translation>
    </message>
    <message>
        <source>Choose Where to Record</source>
        <translation>选择录制文件的位置</translation>
    </message>
    <message>
        <source>Launch a program</source>
        <translation>启动程序</translation>
    </message>
    <message>
        <source>Attach to a running process</source>
        <translation>附加到运行中的进程</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>整个系统</translation>
    </message>
    <message>
        <source>./program arguments</source>
        <translation>./程序 参数</translation>
    </message>
    <message>
        <source>A process id, or part of its command</source>
        <translation>进程 ID，或其命令的一部分</translation>
    </message>
    <message>
        <source>Until it is stopped</source>
        <translation>直到手动停止</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>目标(&amp;T)：</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>命令(&amp;M)：</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Pro&amp;cess:</source>
        <translation>进程(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>时长(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Sample: find where in the code events happen</source>
        <translation>采样：找出事件发生在代码的何处</translation>
    </message>
    <message>
        <source>Count: follow exact ratios over time</source>
        <translation>计数：跟踪精确比率随时间的变化</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Frame pointers: small, if the code keeps them</source>
        <translation>帧指针：文件小，要求代码保留帧指针</translation>
    </message>
    <message>
        <source>DWARF: works for any code, in larger files</source>
        <translation>DWARF：适用于任何代码，文件较大</translation>
    </message>
    <message>
        <source>LBR: needs a recent Intel CPU</source>
        <translation>LBR：需要较新的 Intel CPU</translation>
    </message>
    <message>
        <source>&amp;Plan…</source>
        <translation>规划(&amp;P)…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Go back to the usual events</source>
        <translation>恢复为常用事件</translation>
    </message>
    <message>
        <source>Met&amp;hod:</source>
        <translation>方式(&amp;H)：</translation>
    </message>
    <message>
        <source>Events:</source>
        <translation>事件：</translation>
    </message>
    <message>
        <source>Stac&amp;ks:</source>
        <translation>调用栈(&amp;K)：</translation>
    </message>
    <message>
        <source>Fre&amp;quency:</source>
        <translation>频率(&amp;Q)：</translation>
    </message>
    <message>
        <source>Off-CPU:</source>
        <translation>Off-CPU：</translation>
    </message>
    <message>
        <source>&amp;Interval:</source>
        <translation>时间间隔(&amp;I)：</translation>
    </message>
    <message>
        <source>CPUs:</source>
        <translation>CPU：</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>%1 in the folder</source>
        <translation>文件夹中的 %1</translation>
    </message>
    <message>
        <source>The usual ratios for this CPU</source>
        <translation>此 CPU 的常用比率</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>samples a second</source>
        <translation>个样本/秒</translation>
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
            <numerusform>%Ln 个指标</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln filter(s)</source>
        <translation>
            <numerusform>%Ln 个筛选条件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 条备注</numerusform>
        </translation>
    </message>
    <message>
        <source>Res&amp;tore</source>
        <translation>恢复(&amp;T)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Your unsaved work would not survive a crash: %1</source>
        <translation>一旦崩溃，未保存的工作将会丢失：%1</translation>
    </message>
    <message>
        <source>pclens ended with unsaved work on %1: %2.</source>
        <translation>pclens 退出时，%1 还有未保存的工作：%2。</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message numerus="yes">
        <source>%Ln compared run(s)</source>
        <translation>
            <numerusform>%Ln 次对比的运行</numerusform>
        </translation>
    </message>
    <message>
        <source>The runs cannot be restored.</source>
        <translation>无法恢复这些运行。</translation>
    </message>
    <message>
        <source>Open a profile, then choose Restore to apply the work to it.</source>
        <translation>请先打开一份剖析数据，再选择“恢复”，将这些工作应用到其上。</translation>
    </message>
</context>
<context>
    <name>pclens::RunsPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add Runs…</source>
        <translation>添加运行…</translation>
    </message>
    <message>
        <source>Add Repeats…</source>
        <translation>添加重复运行…</translation>
    </message>
    <message>
        <source>Add Open Profile</source>
        <translation>添加当前剖析数据</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>更改标签</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add Runs</source>
        <translation>添加运行</translation>
    </message>
    <message>
        <source>Add Repeats of %1</source>
        <translation>添加 %1 的重复运行</translation>
    </message>
    <message>
        <source>judged</source>
        <translation>被评判</translation>
    </message>
    <message>
        <source>shown beside</source>
        <translation>并列显示</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Runs with the same label are repeats.</source>
        <translation>标签相同的运行是重复运行。</translation>
    </message>
    <message>
        <source>The first label is the baseline, and the last is judged against it.</source>
        <translation>第一个标签是基线，最后一个标签与它对比。</translation>
    </message>
    <message>
        <source>The file that the run was read from.</source>
        <translation>该运行所读取自的文件。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>How many requests or iterations the run did. Costs are compared per unit.</source>
        <translation>该运行完成的请求数或迭代次数。开销按每单位比较。</translation>
    </message>
    <message>
        <source>Work…</source>
        <translation>工作量…</translation>
    </message>
    <message>
        <source>The requests or iterations in each run of this label, or the path of this run&apos;s benchmark JSON.
Leave it empty to compare whole runs.</source>
        <translation>此标签每次运行的请求数或迭代次数，或本次运行的基准测试 JSON 的路径。
留空则比较整次运行。</translation>
    </message>
</context>
<context>
    <name>pclens::SelectionPanel</name>
    <message>
        <source>Filter to This</source>
        <translation>仅保留此项</translation>
    </message>
    <message>
        <source>Filter Out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Metrics of the selection</source>
        <translation>所选内容的指标</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>没有样本。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>Click a row or a bar to look at it alone.</source>
        <translation>单击某一行或某个条形可单独查看。</translation>
    </message>
    <message>
        <source>no interval</source>
        <translation>无置信区间</translation>
    </message>
    <message>
        <source>95%: %1, %2</source>
        <translation>95%：%1，%2</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被调用者</translation>
    </message>
    <message>
        <source>Inclusive: with what it calls</source>
        <translation>含调用：连同其调用的代码</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a kind of row, and its module</comment>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>95%: %1</source>
        <translation>95%：%1</translation>
    </message>
    <message>
        <source>Self: without its calls</source>
        <translation>自身：不含其调用</translation>
    </message>
</context>
<context>
    <name>pclens::SeriesTables</name>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>Select the series to draw. Ctrl+click or Ctrl+Space adds one.</source>
        <translation>选择要绘制的序列。Ctrl+单击或 Ctrl+空格可添加一个。</translation>
    </message>
</context>
<context>
    <name>pclens::SharingView</name>
    <message>
        <source>Cache Lines</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>Accesses of the cache line</source>
        <translation>对该缓存行的访问</translation>
    </message>
    <message>
        <source>No memory sample passes the filters.</source>
        <translation>没有内存样本通过筛选。</translation>
    </message>
    <message>
        <source>Accesses of the cache line %1</source>
        <translation>对缓存行 %1 的访问</translation>
    </message>
</context>
<context>
    <name>pclens::SheetModel</name>
    <message>
        <source>rough</source>
        <comment>a figure whose error is larger than itself</comment>
        <translation>粗略</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>变化：%1</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 置信区间：%1</translation>
    </message>
    <message>
        <source>Ratio: %1 (95% interval: %2)</source>
        <translation>比值：%1（95% 置信区间：%2）</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>结论：%1</translation>
    </message>
    <message>
        <source>at depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>There is no measure of its noise, no value to compare, or no amount of work.</source>
        <translation>缺少噪声的度量、可比较的值或工作量。</translation>
    </message>
    <message>
        <source>Noise, a busy machine or different call counts could explain this change.</source>
        <translation>噪声、机器繁忙或调用次数不同都可能造成这种变化。</translation>
    </message>
</context>
<context>
    <name>pclens::SheetView</name>
    <message>
        <source>Further rows are left out.</source>
        <translation>其余的行已略去。</translation>
    </message>
    <message>
        <source>Further columns are left out.</source>
        <translation>其余的列已略去。</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>复制行(&amp;C)</translation>
    </message>
</context>
<context>
    <name>pclens::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>&amp;Open a Profile…</source>
        <translation>打开剖析数据(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>录制(&amp;R)…</translation>
    </message>
    <message>
        <source>See where a program&apos;s time goes, why, and how far to trust each number.</source>
        <translation>看清程序的时间花在哪里、为什么，以及每个数字有多可信。</translation>
    </message>
    <message>
        <source>Open ./&amp;perf.data (%1, recorded %2)</source>
        <translation>打开 ./&amp;perf.data（%1，录制于 %2）</translation>
    </message>
    <message>
        <source>T&amp;utorial</source>
        <translation>教程(&amp;U)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Or record from a terminal, and drop the file here</source>
        <translation>或在终端中录制，再把文件拖到这里</translation>
    </message>
</context>
<context>
    <name>pclens::StatesView</name>
    <message>
        <source>Pools:</source>
        <translation>线程池：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Follow the Waker</source>
        <translation>跟随唤醒者</translation>
    </message>
    <message>
        <source>Go to what the waking thread had been waiting for</source>
        <translation>转到唤醒线程此前等待的内容</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>没有样本通过筛选。</translation>
    </message>
    <message>
        <source>Double-click a pool to unfold it</source>
        <translation>双击线程池可将其展开</translation>
    </message>
    <message>
        <source>%1 had not been waiting: see what it ran below</source>
        <translation>%1 此前并未等待：其运行内容见下方</translation>
    </message>
    <message>
        <source>The wheel zooms. Click a wait to see who ended it</source>
        <translation>滚轮缩放。单击某次等待可查看由谁结束</translation>
    </message>
    <message>
        <source>The wheel zooms. To see who ended each wait, record with Off-CPU</source>
        <translation>滚轮缩放。要查看由谁结束等待，请启用 Off-CPU 录制</translation>
    </message>
    <message>
        <source>Threads show only around their samples. For waits, record with Off-CPU</source>
        <translation>线程只在其样本附近显示。要查看等待，请启用 Off-CPU 录制</translation>
    </message>
</context>
<context>
    <name>pclens::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 条警告</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pclens::SummaryView</name>
    <message>
        <source>The largest sums of %1</source>
        <translation>%1 总和最大的项</translation>
    </message>
    <message>
        <source>The most values of %1</source>
        <translation>%1 的值最多的项</translation>
    </message>
    <message>
        <source>The functions with the most samples of %1</source>
        <translation>%1 样本最多的函数</translation>
    </message>
    <message>
        <source>Ratios past their warning level</source>
        <translation>越过警戒值的比率</translation>
    </message>
    <message>
        <source>Top lines</source>
        <translation>最热的行</translation>
    </message>
    <message>
        <source>What another recording could show</source>
        <translation>换一种方式录制可显示的内容</translation>
    </message>
    <message>
        <source>Top functions</source>
        <translation>热点函数</translation>
    </message>
    <message>
        <source>Double-click a function to see its code.</source>
        <translation>双击函数可查看其代码。</translation>
    </message>
    <message>
        <source>How far to trust it</source>
        <translation>可信程度</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Of the whole run, from its first sample to its last, whatever the filters. CPU and waiting time are sums over the threads.</source>
        <translation>针对整次运行，从第一个样本到最后一个样本，不受筛选影响。CPU 时间和等待时间是各线程之和。</translation>
    </message>
    <message>
        <source>Nothing was lost or guessed. %1</source>
        <translation>没有丢失或推测的内容。%1</translation>
    </message>
    <message>
        <source>Top functions by %1, without their calls</source>
        <translation>按 %1 排名的函数，不含其调用</translation>
    </message>
</context>
<context>
    <name>pclens::TablePage</name>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
    <message>
        <source>Value and share</source>
        <translation>值和占比</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>值的个数</translation>
    </message>
    <message>
        <source>%1 of %2 shown; no thread lost more than %3%</source>
        <translation>共 %2，显示 %1；各线程的损失均不超过 %3%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 个匹配项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>No match among what the filters pass</source>
        <translation>筛选结果中没有匹配项</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>按%2分组的 %1</translation>
    </message>
    <message>
        <source>Inclusive %1 by %2</source>
        <translation>按%2分组的 %1（含调用）</translation>
    </message>
    <message>
        <source>Top-down call tree of %1</source>
        <translation>%1 的自顶向下调用树</translation>
    </message>
    <message>
        <source>Bottom-up call tree of %1</source>
        <translation>%1 的自底向上调用树</translation>
    </message>
    <message>
        <source>Only the names that contain “%1”</source>
        <translation>仅显示包含“%1”的名称</translation>
    </message>
</context>
<context>
    <name>pclens::TableView</name>
    <message>
        <source>Expand &amp;Hot Path</source>
        <translation>展开热点路径(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Go to Call Site</source>
        <translation>转到调用点(&amp;G)</translation>
    </message>
</context>
<context>
    <name>pclens::TimelineView</name>
    <message>
        <source>Tracks:</source>
        <translation>轨道：</translation>
    </message>
    <message>
        <source>Span:</source>
        <translation>范围：</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>Filtered time</source>
        <translation>筛选的时间</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>没有样本通过筛选。</translation>
    </message>
    <message>
        <source>+ and - narrow and widen the time range, Left and Right move it, and Home removes it. Up and Down select a track, and Return filters to it.</source>
        <translation>+ 和 - 缩小和扩大时间范围，左右方向键移动范围，Home 键将其移除。上下方向键选择轨道，回车按其筛选。</translation>
    </message>
    <message>
        <source>A counter file&apos;s timeline is in the Charts tab: drag over a chart there to filter by time.</source>
        <translation>计数器文件的时间线在“图表”标签页中：在图表上拖动即可按时间筛选。</translation>
    </message>
    <message>
        <source>Drag to filter · %1 · %2</source>
        <translation>拖动以筛选 · %1 · %2</translation>
    </message>
    <message>
        <source>Write a Note on %1…</source>
        <translation>为 %1 写备注…</translation>
    </message>
    <message>
        <source>Show the Whole &amp;Run</source>
        <translation>显示整个运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
</context>
<context>
    <name>pclens::View</name>
    <message>
        <source>Updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>The recording has no samples. Record for longer or at a higher rate.</source>
        <translation>录制数据中没有样本。请延长录制时间或提高采样率。</translation>
    </message>
    <message>
        <source>The file has no values.</source>
        <translation>文件中没有值。</translation>
    </message>
    <message>
        <source>No sample counts towards this metric.</source>
        <translation>没有样本计入此指标。</translation>
    </message>
    <message>
        <source>Nothing counts towards this metric.</source>
        <translation>没有内容计入此指标。</translation>
    </message>
    <message>
        <source>No sample passes the filters. Remove one above, or undo.</source>
        <translation>没有样本通过筛选。请移除上方的某个筛选条件，或撤销。</translation>
    </message>
    <message>
        <source>Nothing passes the filters. Remove one above, or undo.</source>
        <translation>没有内容通过筛选。请移除上方的某个筛选条件，或撤销。</translation>
    </message>
</context>
<context>
    <name>pclens::WaitsView</name>
    <message>
        <source>Who waits for whom</source>
        <translation>谁在等待谁</translation>
    </message>
    <message>
        <source>Double-click for the line that waits</source>
        <translation>双击查看等待所在的行</translation>
    </message>
    <message>
        <source>Show the Waker&apos;s Code</source>
        <translation>显示唤醒者的代码</translation>
    </message>
    <message>
        <source>No sample passes the filters.</source>
        <translation>没有样本通过筛选。</translation>
    </message>
</context>
<context>
    <name>pclens::Workbench</name>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Where the time went, and whether to trust the profile</source>
        <translation>时间花在了哪里，剖析数据是否可信</translation>
    </message>
    <message>
        <source>Self cost by function, line, instruction, thread and more</source>
        <translation>按函数、代码行、指令、线程等统计的自身开销</translation>
    </message>
    <message>
        <source>Call trees, callers and callees</source>
        <translation>调用树、调用者与被调用者</translation>
    </message>
    <message>
        <source>A flame graph of the call stacks</source>
        <translation>调用栈的火焰图</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The selected function&apos;s source and assembly</source>
        <translation>所选函数的源代码和汇编</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>How evenly threads, ranks or files share the cost</source>
        <translation>开销在各线程、rank 或文件之间是否均衡</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>What changed between runs</source>
        <translation>各次运行之间的变化</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>What each function costs, and who calls it</source>
        <translation>各函数的开销及其调用者</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Call Tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Call Graph</source>
        <translation>调用图</translation>
    </message>
    <message>
        <source>Functions as boxes, and their calls as arrows</source>
        <translation>方框表示函数，箭头表示调用</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>What each thread did when, and how evenly they share the cost</source>
        <translation>各线程何时做了什么，以及开销分配是否均匀</translation>
    </message>
    <message>
        <source>A track for each thread, process or CPU</source>
        <translation>每个线程、进程或 CPU 一条轨道</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Ratios, histograms, distributions and the instruction mix</source>
        <translation>比率、直方图、分布和指令构成</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>When each thread ran and waited, and its flame chart</source>
        <translation>各线程何时运行与等待，及其时序火焰图</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Who waits for whom</source>
        <translation>谁在等待谁</translation>
    </message>
    <message>
        <source>Cache Lines</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>Which threads read and write the same cache line</source>
        <translation>哪些线程读写同一缓存行</translation>
    </message>
</context>
</TS>
