<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Text</name>
    <message>
        <source>the CPU, its caches and features, and its measured peak</source>
        <translation>CPU、缓存、特性和实测峰值</translation>
    </message>
    <message>
        <source>the catalogue, and what runs here</source>
        <translation>内核目录，以及哪些能在本机运行</translation>
    </message>
    <message>
        <source>measure kernels</source>
        <translation>测量内核</translation>
    </message>
    <message>
        <source>test every runnable kernel against a reference</source>
        <translation>用参考实现检验每个可运行的内核</translation>
    </message>
    <message>
        <source>search for the best tile parameters</source>
        <translation>搜索最佳的分块参数</translation>
    </message>
    <message>
        <source>draw the inside of one multiplication</source>
        <translation>画出一次矩阵乘法的内部过程</translation>
    </message>
    <message>
        <source>512, 100x37x512 (M×N×K), 64..1024 (doubling) or 248..264:1 (step)</source>
        <translation>512、100x37x512（M×N×K）、64..1024（逐次翻倍）或 248..264:1（指定步长）</translation>
    </message>
    <message>
        <source>f32 (the default), u8 or s8</source>
        <translation>f32（默认）、u8 或 s8</translation>
    </message>
    <message>
        <source>any of mc=120,kc=256,nc=3072,mr=8,nr=12,prefetch=8</source>
        <translation>mc=120,kc=256,nc=3072,mr=8,nr=12,prefetch=8 中的任意几项</translation>
    </message>
    <message>
        <source>1 (the default), more, or all</source>
        <translation>1（默认）、更多，或 all</translation>
    </message>
    <message>
        <source>the kind of core to run on, from &quot;gemmscope info&quot;</source>
        <translation>在哪一类核心上运行，见“gemmscope info”</translation>
    </message>
    <message>
        <source>bench: skip longer calls in a sweep (2); tune: search for so long (20)</source>
        <translation>bench：扫描时跳过更耗时的调用（2）；tune：搜索时长（20）</translation>
    </message>
    <message>
        <source>repeat for so long, to show throttling</source>
        <translation>持续重复这么久，用于观察降频</translation>
    </message>
    <message>
        <source>try every combination, however long it takes</source>
        <translation>尝试所有组合，不限时间</translation>
    </message>
    <message>
        <source>the vector length of SVE and SME2</source>
        <translation>SVE 和 SME2 的向量长度</translation>
    </message>
    <message>
        <source>the board to model, such as pi4, pi5 or rk3588</source>
        <translation>要模拟的开发板，如 pi4、pi5 或 rk3588</translation>
    </message>
    <message>
        <source>plot speeds as a share of each machine&apos;s peak</source>
        <translation>按各机器峰值的百分比绘制速度</translation>
    </message>
    <message>
        <source>plot speeds on a log axis</source>
        <translation>用对数坐标绘制速度</translation>
    </message>
    <message>
        <source>draw pictures on a dark ground</source>
        <translation>用深色背景绘图</translation>
    </message>
    <message>
        <source>print JSON in place of the table</source>
        <translation>输出 JSON 而不是表格</translation>
    </message>
    <message>
        <source>run unattended, on the full screen</source>
        <translation>全屏、无人值守运行</translation>
    </message>
    <message>
        <source>Qt&apos;s platform for the window: linuxfb, eglfs, xcb or wayland</source>
        <translation>窗口使用的 Qt 平台：linuxfb、eglfs、xcb 或 wayland</translation>
    </message>
    <message>
        <source>en or zh_CN</source>
        <translation>en 或 zh_CN</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>There is no option --%1. &quot;gemmscope --help&quot; lists them.</source>
        <translation>没有 --%1 这个选项。“gemmscope --help”会列出全部选项。</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here. Options start with --.</source>
        <translation>这里不应出现“%1”。选项以 -- 开头。</translation>
    </message>
    <message>
        <source>--%1 does not apply here. It is for: %2.</source>
        <translation>--%1 在这里不适用。它适用于：%2。</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>图形窗口</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>accesses</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>冷</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>The whole run, from a sample</source>
        <translation>整个运行过程（抽样估计）</translation>
    </message>
    <message>
        <source>The whole run, counted exactly</source>
        <translation>整个运行过程（精确计数）</translation>
    </message>
    <message>
        <source>Name at least one result file, as &quot;gemmscope bench -o results.json&quot; writes.</source>
        <translation>请至少指定一个结果文件，例如“gemmscope bench -o results.json”写出的文件。</translation>
    </message>
    <message>
        <source>These files hold no results for this chart. A heat map needs those of &quot;gemmscope tune&quot;.</source>
        <translation>这些文件里没有适合此图表的结果。热力图需要“gemmscope tune”的结果。</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>%1, measured on one %2 core</source>
        <translation>%1，在一个 %2 核心上实测</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>register tiles</source>
        <translation>寄存器微块</translation>
    </message>
    <message>
        <source>idea</source>
        <translation>思路</translation>
    </message>
    <message>
        <source>Choose at least one kernel that runs on this CPU.</source>
        <translation>请至少选择一个能在这颗 CPU 上运行的内核。</translation>
    </message>
    <message>
        <source>right in %1 cases</source>
        <translation>%1 个用例全部正确</translation>
    </message>
    <message>
        <source>WRONG at %1</source>
        <translation>出错于 %1</translation>
    </message>
    <message>
        <source>All %1 kernels are right.</source>
        <translation>全部 %1 个内核都正确。</translation>
    </message>
    <message>
        <source>%1 of %2 kernels are wrong.</source>
        <translation>%2 个内核中有 %1 个出错。</translation>
    </message>
    <message>
        <source>WRONG RESULT</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>skipped: one call would pass --budget</source>
        <translation>已跳过：单次调用会超过 --budget</translation>
    </message>
    <message>
        <source>size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>a call</source>
        <translation>每次调用</translation>
    </message>
    <message>
        <source>%1 at %2, of %3 tried</source>
        <translation>%1，规模 %2，共尝试 %3 组</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Cannot tell how to write %1. Its name must end in one of: .%2</source>
        <translation>无法确定 %1 的格式。文件名必须以下列之一结尾：.%2</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Size and tiles</source>
        <translation>规模与分块</translation>
    </message>
    <message>
        <source>%1-bit vectors</source>
        <translation>%1 位向量</translation>
    </message>
    <message>
        <source>Modelled CPU</source>
        <translation>模拟的 CPU</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>The vector length of SVE and SME2, in bits</source>
        <translation>SVE 和 SME2 的向量长度（位）</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>%1 · model, not timed</source>
        <translation>%1 · 模型，未计时</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>edges |</source>
        <translation>竖直边缘</translation>
    </message>
    <message>
        <source>edges —</source>
        <translation>水平边缘</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>%1 instructions (model)</source>
        <translation>%1 条指令（模型）</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>查看内部</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finding out…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Another library is running, and its tiles are its own secret.</source>
        <translation>正在运行的是另一个库，看不到它的分块方式。</translation>
    </message>
    <message>
        <source>model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>live, %1</source>
        <translation>实时，%1</translation>
    </message>
    <message>
        <source>slow replay</source>
        <translation>慢速回放</translation>
    </message>
    <message>
        <source>Choose none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Choose all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>CSV file…</source>
        <translation>CSV 文件…</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>运行一次</translation>
    </message>
    <message>
        <source>Soak for %1 min</source>
        <translation>烤机 %1 分钟</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>已选 %1 个</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Cache blocks, shown for %1</source>
        <translation>缓存块（以 %1 为例）</translation>
    </message>
    <message>
        <source>Blocks mc · kc · nc</source>
        <translation>缓存块 mc · kc · nc</translation>
    </message>
    <message>
        <source>Register tile mr × nr, for the kernels that have it</source>
        <translation>寄存器微块 mr × nr，用于支持它的内核</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Register tile</source>
        <translation>寄存器微块</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>还没有可导出的内容。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Tiles and micropanels; tap to enlarge</source>
        <translation>微块与微面板；点按可放大</translation>
    </message>
    <message>
        <source>Chart of the results</source>
        <translation>结果图表</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Against size</source>
        <translation>随规模变化</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Share of peak</source>
        <translation>占峰值比例</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Choose kernels and sizes, and start.</source>
        <translation>选好内核和规模，然后开始。</translation>
    </message>
    <message>
        <source>%1 wrong</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>仿真运行</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>已校验</translation>
    </message>
    <message>
        <source>%1 of peak</source>
        <translation>峰值的 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Time to search</source>
        <translation>搜索时长</translation>
    </message>
    <message>
        <source>Apply the winner</source>
        <translation>应用最优参数</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>There is no winner until a search has finished.</source>
        <translation>搜索完成后才有最优参数。</translation>
    </message>
    <message>
        <source>The best blocks depend on the caches and on the shape. The search times one kernel with many values of mc, kc, nc, register tile and prefetch distance, and maps them here.</source>
        <translation>最佳的缓存块取决于缓存和矩阵形状。搜索会用多组 mc、kc、nc、寄存器微块和预取距离为一个内核计时，并把结果画在这里。</translation>
    </message>
    <message>
        <source>The default is kept unless something really beats it.</source>
        <translation>除非确实被超过，否则保留默认值。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>conflict miss</source>
        <translation>冲突未命中</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>%1 misses in %2</source>
        <translation>%2 次访问，%1 次未命中</translation>
    </message>
    <message>
        <source>The plan is %1: %2.</source>
        <translation>方案为%1：%2。</translation>
    </message>
    <message>
        <source>The microkernel waits while a block is packed. This will be its first instruction.</source>
        <translation>打包期间微内核在等待。这将是它的第一条指令。</translation>
    </message>
    <message>
        <source>not packed, rows %1 apart</source>
        <translation>未打包，行间隔 %1</translation>
    </message>
    <message>
        <source>packed, no padding</source>
        <translation>已打包，无需填充</translation>
    </message>
    <message>
        <source>Not packed: the kernel reads it in place.</source>
        <translation>未打包：内核直接在原处读取。</translation>
    </message>
    <message>
        <source>in by rows</source>
        <translation>按行写入</translation>
    </message>
    <message>
        <source>out by columns</source>
        <translation>按列读出</translation>
    </message>
    <message>
        <source>packed %1</source>
        <translation>打包后的 %1</translation>
    </message>
    <message>
        <source>one cache line a row</source>
        <translation>每行一条缓存行</translation>
    </message>
    <message>
        <source>one cache line in %1 rows</source>
        <translation>每 %1 行为一条缓存行</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>要替换这个文件吗？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留原文件</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>This demonstration saves no files.</source>
        <translation>演示模式不保存文件。</translation>
    </message>
    <message>
        <source>Dark ground</source>
        <translation>深色背景</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>One tap saves under a new name in %1</source>
        <translation>点一下即以新文件名保存到 %1</translation>
    </message>
    <message>
        <source>↑ Up</source>
        <translation>↑ 上一级</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主目录</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>There is no such file here.</source>
        <translation>这里没有此类文件。</translation>
    </message>
    <message>
        <source>prefetch</source>
        <translation>预取</translation>
    </message>
    <message>
        <source>Less %1</source>
        <translation>减小 %1</translation>
    </message>
    <message>
        <source>More %1</source>
        <translation>增大 %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1 shapes</source>
        <translation>%1 种形状</translation>
    </message>
    <message>
        <source>512, 100×37×512 (M×N×K), 64..1024 or 248..264:1</source>
        <translation>512、100×37×512（M×N×K）、64..1024 或 248..264:1</translation>
    </message>
    <message>
        <source>512, or 100×37×512 (M×N×K)</source>
        <translation>512，或 100×37×512（M×N×K）</translation>
    </message>
    <message>
        <source>Enter one size.</source>
        <translation>请只输入一个规模。</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>32-bit floats</source>
        <translation>32 位浮点数</translation>
    </message>
    <message>
        <source>unsigned bytes</source>
        <translation>无符号字节</translation>
    </message>
    <message>
        <source>signed bytes</source>
        <translation>有符号字节</translation>
    </message>
    <message>
        <source>Back to the defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>%1 may not be used. Run &quot;sudo usermod -aG %2 $USER&quot;, then log in again.</source>
        <translation>无权使用 %1。请运行“sudo usermod -aG %2 $USER”，然后重新登录。</translation>
    </message>
    <message>
        <source>There is no screen: no desktop, no /dev/fb0 and no /dev/dri. The commands need none: try &quot;gemmscope bench&quot;, or &quot;gemmscope --help&quot;.</source>
        <translation>找不到屏幕：没有桌面，也没有 /dev/fb0 或 /dev/dri。命令行不需要屏幕：可以试试“gemmscope bench”或“gemmscope --help”。</translation>
    </message>
    <message>
        <source>There is no touch screen, mouse or keyboard under /dev/input.</source>
        <translation>/dev/input 下没有触摸屏、鼠标或键盘。</translation>
    </message>
    <message>
        <source>No font has Chinese characters. Install fonts-dejavu-core and fonts-wqy-microhei.</source>
        <translation>没有包含汉字的字体。请安装 fonts-dejavu-core 和 fonts-wqy-microhei。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The same multiplication, written better and better</source>
        <translation>同一个矩阵乘法，越写越快</translation>
    </message>
    <message>
        <source>Big matrices are cut into tiles that fit the cache</source>
        <translation>把大矩阵切成放得进缓存的小块</translation>
    </message>
    <message>
        <source>Numbers are lined up in the order they are needed</source>
        <translation>按使用的顺序把数据排好</translation>
    </message>
    <message>
        <source>One SME2 instruction does 16 multiplications</source>
        <translation>一条 SME2 指令完成 16 次乘法</translation>
    </message>
    <message>
        <source>Plain loops keep missing the cache. Touch to explore!</source>
        <translation>朴素循环总是缓存未命中。触摸屏幕来探索吧！</translation>
    </message>
    <message>
        <source>The board is hot, so the kernels are resting until it cools.</source>
        <translation>开发板温度过高，内核暂停运行，降温后继续。</translation>
    </message>
    <message>
        <source>This demonstration takes up to 64 sizes, none larger than %1.</source>
        <translation>演示模式最多支持 64 个规模，且都不能大于 %1。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Tap here to open the last results again.</source>
        <translation>点按此处，重新打开上次的结果。</translation>
    </message>
    <message>
        <source>The next run uses %1.</source>
        <translation>下次运行将使用 %1。</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>About this machine</source>
        <translation>关于本机</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>以往的记录</translation>
    </message>
    <message>
        <source>There are none yet.</source>
        <translation>还没有记录。</translation>
    </message>
    <message>
        <source>Open results to compare…</source>
        <translation>打开结果进行对比…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Speed by kernel</source>
        <translation>各内核的速度</translation>
    </message>
    <message>
        <source>%1 is the fastest, and takes %2 in all.</source>
        <translation>%1 最快，共用时 %2。</translation>
    </message>
    <message>
        <source>Speed by shape, and the time for all</source>
        <translation>各形状的速度与总用时</translation>
    </message>
    <message>
        <source>emulated: the speeds mean nothing</source>
        <translation>仿真运行：速度没有参考意义</translation>
    </message>
    <message>
        <source>ringed points were throttled or disturbed</source>
        <translation>带圈的点测量时发生了降频或受到干扰</translation>
    </message>
    <message>
        <source>% of peak</source>
        <translation>占峰值的 %</translation>
    </message>
    <message>
        <source>%1 is full</source>
        <translation>%1 已满</translation>
    </message>
    <message>
        <source>Speed against mc and kc</source>
        <translation>速度随 mc 和 kc 的变化</translation>
    </message>
    <message>
        <source>The fastest cell is mc %1, kc %2, with %3 %4.</source>
        <translation>最快的一格是 mc %1、kc %2，达到 %3 %4。</translation>
    </message>
    <message>
        <source>The highest point is %1 at %2, with %3 %4.</source>
        <translation>最高点是 %1 在 %2 时的 %3 %4。</translation>
    </message>
    <message>
        <source>Speed against size</source>
        <translation>速度随规模的变化</translation>
    </message>
    <message>
        <source>Size (M = N = K)</source>
        <translation>规模（M = N = K）</translation>
    </message>
    <message>
        <source>Size (cube root of M·N·K)</source>
        <translation>规模（M·N·K 的立方根）</translation>
    </message>
    <message>
        <source>Operations per byte of A, B and C</source>
        <translation>计算强度（每字节 A、B、C 的运算次数）</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Speed over time</source>
        <translation>速度随时间的变化</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3 %4 in %5 s.</source>
        <translation>%1 在 %5 秒内从 %2 变为 %3 %4。</translation>
    </message>
    <message>
        <source>One multiplication, added to one sum.</source>
        <translation>一次乘法，加到一个累加和上。</translation>
    </message>
    <message>
        <source>Two rows of A meet two columns of B, eight values of k deep: %1 multiply-adds.</source>
        <translation>A 的两行与 B 的两列相乘，深度为八个 k：共 %1 次乘加。</translation>
    </message>
    <message>
        <source>%1 lanes are multiplied and added at once.</source>
        <translation>%1 个通道同时相乘并累加。</translation>
    </message>
    <message>
        <source>Loads %1 bytes, and repeats them across the register.</source>
        <translation>加载 %1 个字节，并广播到整个寄存器。</translation>
    </message>
    <message>
        <source>Stores %1 of %2 bytes: the lanes beyond the edge of C are switched off.</source>
        <translation>只存储 %2 个字节中的 %1 个：超出 C 边缘的通道被关闭。</translation>
    </message>
    <message>
        <source>Asks for a cache line now, so that it is there when it is needed.</source>
        <translation>现在就请求一条缓存行，等用到时它已经就位。</translation>
    </message>
    <message>
        <source>Half a vector comes through a general register, which an in-order core can do beside an FMLA.</source>
        <translation>半个向量经通用寄存器送入，顺序执行的核心可以让它与 FMLA 同时发射。</translation>
    </message>
    <message>
        <source>The sums start at zero, and stay in registers until the K loop ends.</source>
        <translation>累加和从零开始，并一直留在寄存器里，直到 K 循环结束。</translation>
    </message>
    <message>
        <source>Bytes are widened to 16 bits, so that their products cannot overflow.</source>
        <translation>字节被扩展为 16 位，这样乘积就不会溢出。</translation>
    </message>
    <message>
        <source>Neighbouring lanes hold parts of one sum, and are added together.</source>
        <translation>相邻的通道保存着同一个和的各部分，现在把它们加起来。</translation>
    </message>
    <message>
        <source>Row %1 of all four tiles moves out of ZA.</source>
        <translation>四个子阵的第 %1 行一起移出 ZA。</translation>
    </message>
    <message>
        <source>Lanes are rearranged for the instruction that needs them next.</source>
        <translation>重新排列各通道，供接下来的指令使用。</translation>
    </message>
    <message>
        <source>%1 of accesses miss L1, mostly in %2, by conflict: its lines crowd into a few sets while others stand empty.</source>
        <translation>%1 的访问未命中 L1，主要在 %2 上，原因是冲突：它的缓存行挤在少数几个组里，其他组却空着。</translation>
    </message>
    <message>
        <source>%1 of accesses miss L1, mostly in %2, for lack of room: a line is gone before it is needed again.</source>
        <translation>%1 的访问未命中 L1，主要在 %2 上，原因是容量不足：缓存行还没等到再次使用就被换出了。</translation>
    </message>
    <message>
        <source>%1 of accesses miss L1, mostly because each line must come in once.</source>
        <translation>%1 的访问未命中 L1，主要是因为每条缓存行总得先读入一次。</translation>
    </message>
    <message>
        <source>Nothing is packed: the kernel reads A and B where they lie, jumping from row to row.</source>
        <translation>没有打包：内核直接在原处读取 A 和 B，在行与行之间跳跃。</translation>
    </message>
    <message>
        <source>The microkernel reads each packed micropanel from start to end, so every cache line is used whole.</source>
        <translation>微内核从头到尾顺序读取每个打包好的微面板，每条缓存行都被完整利用。</translation>
    </message>
    <message>
        <source>Row %1 of A goes into ZA as a horizontal slice.</source>
        <translation>A 的第 %1 行作为水平切片写入 ZA。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>blas is another library&apos;s code, so there is no picture of its inside.</source>
        <translation>blas 是另一个库的代码，无法画出它的内部。</translation>
    </message>
    <message>
        <source>block of A</source>
        <translation>A 的块</translation>
    </message>
    <message>
        <source>block of B</source>
        <translation>B 的块</translation>
    </message>
    <message>
        <source>two micropanels</source>
        <translation>两个微面板</translation>
    </message>
    <message>
        <source>pack a block of %1</source>
        <translation>打包 %1 的一个块</translation>
    </message>
    <message>
        <source>microkernel %1</source>
        <translation>微内核 %1</translation>
    </message>
    <message>
        <source>One %1×%2 block of B is copied once, and will serve %3 rows of A.</source>
        <translation>B 的一个 %1×%2 块只复制一次，却要供 A 的 %3 行使用。</translation>
    </message>
    <message>
        <source>One %1×%2 block of A is copied once, and will serve %3 columns of B.</source>
        <translation>A 的一个 %1×%2 块只复制一次，却要供 B 的 %3 列使用。</translation>
    </message>
    <message>
        <source>%1×%3 of A times %3×%2 of B is added to one %1×%2 tile of C</source>
        <translation>A 的 %1×%3 乘以 B 的 %3×%2，累加到 C 的一个 %1×%2 微块上</translation>
    </message>
    <message>
        <source>%1, but %2 is too small for the %3.</source>
        <translation>%1，但 %2 放不下%3。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>model, not timed</source>
        <translation>模型，未计时</translation>
    </message>
    <message>
        <source>%1 will be %2: row %3 of A times column %4 of B.</source>
        <translation>%1 最终为 %2：A 的第 %3 行乘以 B 的第 %4 列。</translation>
    </message>
    <message>
        <source>%1 = %2 is packed at offset %3, in cache line %4, which belongs to set %5.</source>
        <translation>%1 = %2，打包在偏移 %3 处，位于缓存行 %4，属于第 %5 组。</translation>
    </message>
    <message>
        <source>%1 = %2 is in cache line %3, which belongs to set %4.</source>
        <translation>%1 = %2，位于缓存行 %3，属于第 %4 组。</translation>
    </message>
    <message>
        <source>A packed block has %1 elements, but JSON lists at most %2. Choose smaller blocks with --tile.</source>
        <translation>打包块有 %1 个元素，而 JSON 最多列出 %2 个。请用 --tile 选择更小的块。</translation>
    </message>
    <message>
        <source>There is not enough memory for %1.</source>
        <translation>内存不足，无法运行 %1。</translation>
    </message>
    <message>
        <source>A size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>The sweep &quot;%1&quot; runs backwards. Put the smaller size first.</source>
        <translation>扫描范围“%1”是倒序的。请把较小的规模写在前面。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1必须是 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 must be a number of seconds above 0 and up to %2, not &quot;%3&quot;.</source>
        <translation>%1 必须是大于 0 且不超过 %2 的秒数，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1必须是 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>That is too many shapes: one run takes at most %1.</source>
        <translation>形状太多：一次运行最多 %1 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write 512, 100x37x512, 64..1024 or 248..264:1.</source>
        <translation>“%1”不是有效的规模。请写成 512、100x37x512、64..1024 或 248..264:1。</translation>
    </message>
    <message>
        <source>A tile parameter</source>
        <translation>分块参数</translation>
    </message>
    <message>
        <source>The tile parameter %1 is given twice.</source>
        <translation>分块参数 %1 重复给出了。</translation>
    </message>
    <message>
        <source>A register tile needs both mr and nr, as in mr=8,nr=12.</source>
        <translation>寄存器微块需要同时给出 mr 和 nr，如 mr=8,nr=12。</translation>
    </message>
    <message>
        <source>The type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>There is no kernel &quot;%1&quot; for %2. The kernels are: %3.</source>
        <translation>%2 没有名为“%1”的内核。可用的内核有：%3。</translation>
    </message>
    <message>
        <source>The size %1 is out of range: each dimension must be from 1 to %2.</source>
        <translation>规模 %1 超出范围：每个维度必须在 1 到 %2 之间。</translation>
    </message>
    <message>
        <source>K = %1 is too long for %2: above %3 the sums can overflow.</source>
        <translation>K = %1 对 %2 来说太长：超过 %3 时累加和可能溢出。</translation>
    </message>
    <message>
        <source>The register tile %1 is not offered by %2. Choose from: %3.</source>
        <translation>%2 不提供寄存器微块 %1。可选的有：%3。</translation>
    </message>
    <message>
        <source>%1 does not apply to %2. It applies to: %3.</source>
        <translation>%1 不适用于 %2。它适用于：%3。</translation>
    </message>
    <message>
        <source>%1 cannot be timed here: %2. These can: %3.</source>
        <translation>%1 无法在本机计时：%2。可以计时的有：%3。</translation>
    </message>
    <message>
        <source>%1 threads is out of range: this process may use from 1 to %2.</source>
        <translation>线程数 %1 超出范围：本进程可使用 1 到 %2 个。</translation>
    </message>
    <message>
        <source>%1×%2×%3 needs %4 of memory, but only %5 is available.</source>
        <translation>%1×%2×%3 需要 %4 内存，但只有 %5 可用。</translation>
    </message>
    <message>
        <source>Line %1: a quotation mark is never closed.</source>
        <translation>第 %1 行：引号没有闭合。</translation>
    </message>
    <message>
        <source>No row names the columns m, n and k.</source>
        <translation>没有哪一行给出列名 m、n 和 k。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which could mean thousands or a decimal. Write it with digits only.</source>
        <translation>%1 为“%2”，既可能是千位分隔，也可能是小数。请只用数字书写。</translation>
    </message>
    <message>
        <source>There are more values than columns.</source>
        <translation>值的个数多于列数。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>There are no shapes below the header.</source>
        <translation>表头下面没有任何形状。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>under-voltage</source>
        <translation>欠压</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>The result was wrong, so it has no speed.</source>
        <translation>结果错误，因此没有速度。</translation>
    </message>
    <message>
        <source>Skipped, because one call would take too long. Choose this size alone to run it.</source>
        <translation>单次调用耗时太长，已跳过。单独选择这个规模即可运行。</translation>
    </message>
    <message>
        <source>It is damaged: &quot;%1&quot; must be a number from %2 to %3.</source>
        <translation>文件已损坏：“%1”必须是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>It is damaged: a result names no kernel.</source>
        <translation>文件已损坏：有一条结果没有内核名称。</translation>
    </message>
    <message>
        <source>It is cut short or is not JSON: %1 at byte %2.</source>
        <translation>文件不完整或不是 JSON：第 %2 字节处 %1。</translation>
    </message>
    <message>
        <source>It has format %1, from a newer gemmscope. This one reads format %2.</source>
        <translation>文件格式为 %1，来自更新版本的 gemmscope。本版本只能读取格式 %2。</translation>
    </message>
    <message>
        <source>It is not a gemmscope result file.</source>
        <translation>这不是 gemmscope 的结果文件。</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>(from the table of cores; the system reports none)</source>
        <translation>（系统未提供，取自核心参数表）</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>调频策略</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取带宽</translation>
    </message>
    <message>
        <source>1 thread</source>
        <translation>1 线程</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 线程</translation>
    </message>
    <message>
        <source>this build&apos;s compiler could not build it</source>
        <translation>构建时的编译器不支持它</translation>
    </message>
    <message>
        <source>this CPU has no %1</source>
        <translation>本机 CPU 不支持 %1</translation>
    </message>
    <message>
        <source>so small that preparing would cost more than it saves</source>
        <translation>规模太小，准备工作得不偿失</translation>
    </message>
    <message>
        <source>K is so short that B waits in registers</source>
        <translation>K 很短，B 可以一直留在寄存器里</translation>
    </message>
    <message>
        <source>so few columns that the lanes are filled along K</source>
        <translation>列数很少，改为沿 K 方向填满通道</translation>
    </message>
    <message>
        <source>so few rows that the time goes into reading B</source>
        <translation>行数很少，时间都花在读取 B 上</translation>
    </message>
    <message>
        <source>B is not read often enough to repay a copy</source>
        <translation>B 的读取次数不多，不值得复制</translation>
    </message>
    <message>
        <source>B is read often enough to repay a copy</source>
        <translation>B 会被反复读取，值得复制一份</translation>
    </message>
    <message>
        <source>the fastest tile needs both operands packed</source>
        <translation>最快的微块要求两个操作数都打包</translation>
    </message>
    <message>
        <source>A and B packed</source>
        <translation>A、B 均打包</translation>
    </message>
    <message>
        <source>only A packed</source>
        <translation>仅打包 A</translation>
    </message>
    <message>
        <source>only B packed</source>
        <translation>仅打包 B</translation>
    </message>
    <message>
        <source>not packed</source>
        <translation>不打包</translation>
    </message>
    <message>
        <source>Nothing beat the default by more than the noise, so it stays: %1.</source>
        <translation>没有哪组参数的优势超出噪声，因此保留默认值：%1。</translation>
    </message>
    <message>
        <source>%1 is %2 faster than the default.</source>
        <translation>%1 比默认值快 %2。</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>%1 gave a wrong result with %2.</source>
        <translation>%1 在参数 %2 下算出了错误的结果。</translation>
    </message>
    <message>
        <source>Tuning takes one kernel and one size.</source>
        <translation>调优只接受一个内核和一个规模。</translation>
    </message>
    <message>
        <source>%1 has nothing to tune. These have: %2.</source>
        <translation>%1 没有可调的参数。可调的有：%2。</translation>
    </message>
    <message>
        <source>Three plain loops, one multiplication at a time</source>
        <translation>三层朴素循环，一次只做一个乘法</translation>
    </message>
    <message>
        <source>Loops reordered so that the compiler vectorises them</source>
        <translation>调整循环顺序，让编译器自动向量化</translation>
    </message>
    <message>
        <source>A 4×4 tile of C stays in four vector registers</source>
        <translation>C 的 4×4 微块留在四个向量寄存器里</translation>
    </message>
    <message>
        <source>The 4×4 tile, inside blocks that fit the cache</source>
        <translation>4×4 微块，外面套上放得进缓存的块</translation>
    </message>
    <message>
        <source>Cache blocks, and B is fetched ahead of its use</source>
        <translation>缓存分块，并提前预取 B</translation>
    </message>
    <message>
        <source>Packed micropanels feed a large register tile</source>
        <translation>用打包的微面板供给大的寄存器微块</translation>
    </message>
    <message>
        <source>Packed micropanels and 512-bit vectors</source>
        <translation>打包的微面板加 512 位向量</translation>
    </message>
    <message>
        <source>Bytes are widened to 16 bits, then multiplied</source>
        <translation>先把字节扩展为 16 位，再相乘</translation>
    </message>
    <message>
        <source>Each lane sums four byte products at once</source>
        <translation>每个通道一次累加四个字节乘积</translation>
    </message>
    <message>
        <source>One instruction multiplies a 2×8 by an 8×2 matrix</source>
        <translation>一条指令完成 2×8 与 8×2 的矩阵乘法</translation>
    </message>
    <message>
        <source>One code for any vector length, with predicated edges</source>
        <translation>一份代码适配任意向量长度，边缘用谓词处理</translation>
    </message>
    <message>
        <source>Outer products fill the four tiles of ZA</source>
        <translation>用外积填满 ZA 的四个子阵</translation>
    </message>
    <message>
        <source>The library&apos;s own choice for each shape</source>
        <translation>由库按形状自行选择</translation>
    </message>
    <message>
        <source>Another library&apos;s cblas_sgemm, for comparison</source>
        <translation>另一个库的 cblas_sgemm，用于对比</translation>
    </message>
    <message>
        <source>micropanel of %1</source>
        <translation>%1 的微面板</translation>
    </message>
    <message>
        <source>--%1 is given twice, as &quot;%2&quot; and &quot;%3&quot;. It takes one value.</source>
        <translation>--%1 指定了两次（“%2”和“%3”），但它只接受一个值。</translation>
    </message>
    <message>
        <source>--blas is not used, since the kernel blas is not among those chosen.</source>
        <translation>所选内核中没有 blas，因此 --blas 未被使用。</translation>
    </message>
    <message>
        <source>-o %1 would replace the input %2. Choose another name.</source>
        <translation>-o %1 会覆盖输入文件 %2。请换一个文件名。</translation>
    </message>
    <message>
        <source>The screen&apos;s device was removed or replaced.</source>
        <translation>屏幕设备已被移除或替换。</translation>
    </message>
    <message>
        <source>The screen&apos;s settings could not be written to %1: %2</source>
        <translation>无法将屏幕设置写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 tried. The best will be timed again, in turns, beside the default and the library&apos;s own plan.</source>
        <translation>已尝试 %1 组。最好的几组将与默认值及库自身的方案轮流复测。</translation>
    </message>
    <message>
        <source>packed, %1 places of padding</source>
        <translation>已打包，填充 %1 个位置</translation>
    </message>
    <message>
        <source>No screen is connected to any output in /sys/class/drm. The commands need none: try &quot;gemmscope bench&quot;, or &quot;gemmscope --help&quot;.</source>
        <translation>/sys/class/drm 中的输出都没有连接屏幕。命令行不需要屏幕：可以试试“gemmscope bench”或“gemmscope --help”。</translation>
    </message>
    <message>
        <source>throttling unknown</source>
        <translation>降频状态未知</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>第 %1 次运行</translation>
    </message>
    <message>
        <source>Cells within the noise of it: %1.</source>
        <translation>另有 %1 格与它的差距在噪声之内。</translation>
    </message>
    <message>
        <source>After %1 s, %2 was as fast as at first, within the noise: %3 %4.</source>
        <translation>%1 秒后，%2 的速度与开始时的差距仍在噪声之内：%3 %4。</translation>
    </message>
    <message>
        <source>Each speed-up is over the slowest kernel under the same conditions.</source>
        <translation>各加速比均以相同条件下最慢的内核为基准。</translation>
    </message>
    <message>
        <source>%1 takes %2 in all.</source>
        <translation>%1 共用时 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 are level, within the noise, at about %3 in all.</source>
        <translation>%1 与 %2 持平（差距在噪声之内），各用时约 %3。</translation>
    </message>
    <message>
        <source>Totals with gaps are not compared.</source>
        <translation>不完整的总用时不参与比较。</translation>
    </message>
    <message>
        <source>%1; %2 more are padding.</source>
        <translation>%1；另有 %2 个位置是填充。</translation>
    </message>
    <message>
        <source>%1 would take %2 values of k at once, and the model follows up to %3.</source>
        <translation>%1 一次要处理 %2 个 k 值，而模型最多只能跟踪 %3 个。</translation>
    </message>
    <message>
        <source>%1, where it loses precision</source>
        <translation>%1，精度有损失</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. In Excel, save it as &quot;CSV UTF-8&quot;; in LibreOffice, choose the character set UTF-8.</source>
        <translation>文件不是 UTF-8 文本。请在 Excel 中另存为“CSV UTF-8”，或在 LibreOffice 中将字符集选为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 is too large: M·N·K may be up to 2⁶⁰.</source>
        <translation>%1 太大：M·N·K 最大为 2⁶⁰。</translation>
    </message>
    <message>
        <source>This may be a layer or a total that does not add up. Rename the layer, or delete the row.</source>
        <translation>这一行可能是一个层，也可能是数字对不上的合计行。请给该层改名，或删除这一行。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>These columns are not used: %1.</source>
        <translation>以下各列未被使用：%1。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>%1 on 1 CPU</source>
        <translation>%1，共用 1 个 CPU</translation>
    </message>
    <message>
        <source>%1 on %2 CPUs</source>
        <translation>%1，共用 %2 个 CPU</translation>
    </message>
    <message>
        <source>%1 (%2 asked for)</source>
        <translation>%1（要求 %2 线程）</translation>
    </message>
    <message>
        <source>%1 %2, the median of %3 samples, most from %4 to %5; %6 a call.</source>
        <translation>%1 %2，为 %3 次采样（多数在 %4 至 %5 之间）的中位数；每次调用 %6。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>It is damaged: &quot;%1&quot; must be %2.</source>
        <translation>文件已损坏：“%1”必须是%2。</translation>
    </message>
    <message>
        <source>Entry %1 of &quot;%2&quot;: %3</source>
        <translation>“%2”的第 %1 项：%3</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>A Pi reports throttling through /dev/vcio, which is missing. Raspberry Pi&apos;s own kernel has it.</source>
        <translation>树莓派通过 /dev/vcio 报告降频，但该设备不存在。树莓派官方的 Linux 内核提供该设备。</translation>
    </message>
    <message>
        <source>To see throttling, run &quot;sudo usermod -aG video $USER&quot;, then log in again.</source>
        <translation>要查看降频状态，请运行“sudo usermod -aG video $USER”，然后重新登录。</translation>
    </message>
    <message>
        <source>To see throttling, let the video group read %1.</source>
        <translation>要查看降频状态，请允许 video 组读取 %1。</translation>
    </message>
    <message>
        <source>The firmware gave no answer about throttling through %1.</source>
        <translation>通过 %1 查询降频状态时，固件没有应答。</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>降频状态</translation>
    </message>
    <message>
        <source>not throttled</source>
        <translation>未降频</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>this CPU has SME2, but Linux does not enable it</source>
        <translation>本机 CPU 支持 SME2，但 Linux 未启用</translation>
    </message>
    <message>
        <source>this CPU has no SME2, or Linux does not enable it</source>
        <translation>本机 CPU 不支持 SME2，或 Linux 未启用</translation>
    </message>
    <message>
        <source>It is %1 faster than best, the library&apos;s own plan.</source>
        <translation>它比库自身的方案 best 快 %1。</translation>
    </message>
    <message>
        <source>best, the library&apos;s own plan, is %1× as fast as any tiles that were found.</source>
        <translation>库自身的方案 best 的速度是所找到的最优参数的 %1 倍。</translation>
    </message>
    <message>
        <source>No tiles beat best, the library&apos;s own plan, by more than the noise.</source>
        <translation>没有哪组参数对库自身的方案 best 的优势超出噪声。</translation>
    </message>
    <message>
        <source>The budget was too short to try anything but the default. A whole search needs about %1.</source>
        <translation>时间预算太短，只来得及测默认值。完整搜索约需 %1。</translation>
    </message>
    <message>
        <source>The budget was too short for %1 of %2 settings; all need about %3.</source>
        <translation>时间预算太短，%2 组参数中有 %1 组未测；全部测完约需 %3。</translation>
    </message>
    <message>
        <source>winner among tiles</source>
        <translation>各组参数中最优</translation>
    </message>
    <message>
        <source>the library&apos;s own plan</source>
        <translation>库自身的方案</translation>
    </message>
    <message>
        <source>This may be a layer or the sum of the rows above. Rename the layer, or delete the row.</source>
        <translation>这一行可能是一个层，也可能是上面各行的合计。请给该层改名，或删除这一行。</translation>
    </message>
    <message>
        <source>These lines are totals, and are left out: %1.</source>
        <translation>以下各行是合计，已略去：%1。</translation>
    </message>
    <message>
        <source>A result file describes one machine, so several cannot be merged into %1. A CSV can hold them all.</source>
        <translation>一个结果文件只描述一台机器，因此无法把多个文件合并为 %1。可以改用 CSV。</translation>
    </message>
    <message>
        <source>only %1 of %2 shapes</source>
        <translation>仅 %1/%2 个形状</translation>
    </message>
    <message>
        <source>There is one chart for each list of shapes.</source>
        <translation>每组形状各有一张图。</translation>
    </message>
    <message>
        <source>The budget was too short for the whole search.</source>
        <translation>时间预算不足以完成整个搜索。</translation>
    </message>
    <message>
        <source>What was disturbed is not compared.</source>
        <translation>受干扰的结果不参与比较。</translation>
    </message>
    <message>
        <source>A header is for the library, which runs %1 in place of %2. So that is what is searched.</source>
        <translation>头文件供库使用，而库会用 %1 代替 %2 运行，因此搜索的是 %1。</translation>
    </message>
    <message>
        <source>Each of %1 lanes adds up %2 products in 32 bits: %3 multiply-adds.</source>
        <translation>%1 个通道各以 32 位累加 %2 个乘积：共 %3 次乘加。</translation>
    </message>
    <message>
        <source>Every lane is switched off, so nothing is loaded.</source>
        <translation>所有通道都已关闭，因此不加载任何数据。</translation>
    </message>
    <message>
        <source>This tile hangs over the edge of C, so a scratch tile of zeros stands in for it.</source>
        <translation>这个微块越过了 C 的边缘，因此用一个全零的临时微块代替它。</translation>
    </message>
    <message>
        <source>The sums start from values that will cancel the shift of A&apos;s bytes.</source>
        <translation>累加和的初值恰好能抵消 A 的字节偏移。</translation>
    </message>
    <message>
        <source>Loads %1 bytes of C, to add to them.</source>
        <translation>加载 C 的 %1 字节，以便在其上累加。</translation>
    </message>
    <message>
        <source>Loads one value.</source>
        <translation>加载一个值。</translation>
    </message>
    <message>
        <source>Stores %1 bytes into the scratch tile, from which the part that C has is copied on.</source>
        <translation>把 %1 字节存入临时微块，之后再把属于 C 的部分复制过去。</translation>
    </message>
    <message>
        <source>Stores %1 bytes of sums into C.</source>
        <translation>把 %1 字节的累加和存入 C。</translation>
    </message>
    <message>
        <source>A sum from the scratch tile is added to C&apos;s value.</source>
        <translation>把临时微块中的一个累加和加到 C 的值上。</translation>
    </message>
    <message>
        <source>The sums are added to what was there before.</source>
        <translation>把累加和加到原有的值上。</translation>
    </message>
    <message>
        <source>The products are added to the sums.</source>
        <translation>把乘积加到累加和上。</translation>
    </message>
    <message>
        <source>Every lane gets the same constant.</source>
        <translation>每个通道都设为同一个常数。</translation>
    </message>
    <message>
        <source>A row of zeros, shifted as A is, shows by how much the sums will be off.</source>
        <translation>让一行零像 A 一样偏移后参与相乘，就能知道累加和会偏差多少。</translation>
    </message>
    <message>
        <source>What the shift of A&apos;s bytes added to the sums is taken off.</source>
        <translation>从累加和中减去 A 的字节偏移带来的偏差。</translation>
    </message>
    <message>
        <source>Flipping their top bits shifts A&apos;s bytes by 128, into the range that the instruction takes.</source>
        <translation>翻转最高位使 A 的字节偏移 128，落入该指令接受的范围。</translation>
    </message>
    <message>
        <source>The lanes beyond the edge are filled with a value that does no harm.</source>
        <translation>边缘之外的通道填入无害的值。</translation>
    </message>
    <message>
        <source>The second half of the vector joins the first.</source>
        <translation>向量的后一半与前一半合在一起。</translation>
    </message>
    <message>
        <source>A predicate switches on the first %1 bytes, so the edge needs no code of its own.</source>
        <translation>谓词打开前 %1 字节，因此边缘不需要专门的代码。</translation>
    </message>
    <message>
        <source>Row %1 of tile %2 moves out of ZA.</source>
        <translation>子阵 %2 的第 %1 行移出 ZA。</translation>
    </message>
    <message>
        <source>Padding fills the micropanel up to the size that the microkernel reads.</source>
        <translation>用填充把微面板补足到微内核读取的大小。</translation>
    </message>
    <message>
        <source>%1 goes to offset %2</source>
        <translation>%1 放到偏移 %2 处</translation>
    </message>
    <message>
        <source>One store places %1 values, from %2 to %3</source>
        <translation>一次存储放入 %1 个值，从 %2 到 %3</translation>
    </message>
    <message>
        <source>They leave ZA by columns, so A has been transposed.</source>
        <translation>它们按列离开 ZA，A 因此被转置了。</translation>
    </message>
    <message>
        <source>%1 values of k lie together, because one instruction sums them.</source>
        <translation>%1 个 k 值挨在一起，因为一条指令会把它们一并累加。</translation>
    </message>
    <message>
        <source>Values of one column, a whole row apart in A, become neighbours.</source>
        <translation>同一列的值在 A 中相隔一整行，现在彼此相邻。</translation>
    </message>
    <message>
        <source>In a micropanel, each row of B follows straight after the one before.</source>
        <translation>在微面板中，B 的每一行紧跟在上一行之后。</translation>
    </message>
    <message>
        <source>%1 cannot be explained here: its matrices need %2 of addresses, which this system does not give.</source>
        <translation>无法在这里讲解 %1：它的矩阵需要 %2 的地址空间，本系统无法提供。</translation>
    </message>
    <message>
        <source>The library&apos;s code for this instruction set, with your tiles</source>
        <translation>库中针对这一指令集的代码，分块由你指定</translation>
    </message>
    <message>
        <source>A header is for the library, which has no kernel like %1.</source>
        <translation>头文件供库使用，而库中没有与 %1 对应的内核。</translation>
    </message>
    <message>
        <source>One instruction adds a %1×%2 outer product: %3 multiply-adds.</source>
        <translation>一条指令累加一个 %1×%2 的外积：共 %3 次乘加。</translation>
    </message>
    <message>
        <source>One multiplication, as it is written; the compiler may do several at once.</source>
        <translation>按源码写法是一次乘法；编译器可能一次做好几个。</translation>
    </message>
    <message>
        <source>%1 lanes are multiplied at once.</source>
        <translation>%1 个通道同时相乘。</translation>
    </message>
    <message>
        <source>Parts of the same sums are added together.</source>
        <translation>把同一组累加和的各部分加在一起。</translation>
    </message>
    <message>
        <source>The packer would take %1 elements at once, and the model follows up to %2. Choose smaller blocks with --tile.</source>
        <translation>打包程序一次要处理 %1 个元素，而模型最多跟踪 %2 个。请用 --tile 选择更小的块。</translation>
    </message>
    <message>
        <source>(This call is so long that it is shown as several.)</source>
        <translation>（这次调用太长，因此分成几次来显示。）</translation>
    </message>
    <message>
        <source>%1 cannot be explained: its loops do not go block by block, and then along each row of MR×NR tiles, so a picture would show an order that it does not have.</source>
        <translation>无法讲解 %1：它的循环不是先逐个缓存块、再逐行遍历 MR×NR 寄存器微块，画出来的顺序会与实际不符。</translation>
    </message>
    <message>
        <source>C[%1,%2] is %3, not %4</source>
        <translation>C[%1,%2] 是 %3，应为 %4</translation>
    </message>
    <message>
        <source>tiles, packing, registers, cache, code, source, machine, pipeline or all</source>
        <translation>tiles、packing、registers、cache、code、source、machine、pipeline 或 all</translation>
    </message>
    <message>
        <source>the step of the timeline to show; for a GIF, a stretch such as 20..60</source>
        <translation>要显示时间轴上的哪一步；GIF 可用一段，如 20..60</translation>
    </message>
    <message>
        <source>the width of a PNG or a GIF (1600)</source>
        <translation>PNG 或 GIF 的宽度（1600）</translation>
    </message>
    <message>
        <source>explain takes one kernel and one size, or two of either to compare.</source>
        <translation>explain 只接受一个内核和一个规模；若要对比，其中一项可以给两个。</translation>
    </message>
    <message>
        <source>--step %1 is a stretch of steps, which only a GIF can show. Add -o NAME.gif.</source>
        <translation>--step %1 是一段步骤，只有 GIF 能显示。请加上 -o NAME.gif。</translation>
    </message>
    <message>
        <source>A GIF shows up to %1 steps of its view, which from here is --step %2..%3.</source>
        <translation>一个 GIF 最多显示视图的 %1 步，从这里算起就是 --step %2..%3。</translation>
    </message>
    <message>
        <source>new since %1</source>
        <translation>比 %1 新增</translation>
    </message>
    <message>
        <source>The GIF could not be made: %1</source>
        <translation>无法生成 GIF：%1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>与 %1 并排</translation>
    </message>
    <message>
        <source>256 beside 257</source>
        <translation>256 与 257 并排</translation>
    </message>
    <message>
        <source>Or choose the second yourself:</source>
        <translation>也可以自己选择第二个：</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>结束对比</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>From line %1 on, this file loads, multiplies and stores nothing at this size.</source>
        <translation>在这个规模下，此文件从第 %1 行起没有任何加载、乘法或存储。</translation>
    </message>
    <message>
        <source>Show only %1</source>
        <translation>只显示%1</translation>
    </message>
    <message>
        <source>Show all panes</source>
        <translation>显示全部窗格</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>微块 %1</translation>
    </message>
    <message>
        <source>Next multiply</source>
        <translation>下一次乘法</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>下一个微块</translation>
    </message>
    <message>
        <source>source and machine code</source>
        <translation>源码和机器码</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>按键 %1</translation>
    </message>
    <message>
        <source>Arrows, Space, PageUp and PageDown step. M goes to the next multiply, T to the next tile, and P plays. Ctrl + and Ctrl − zoom, and F11 fills the screen.</source>
        <translation>方向键、空格、PageUp 和 PageDown 用于单步。M 跳到下一次乘法，T 跳到下一个微块，P 播放。Ctrl + 和 Ctrl − 缩放，F11 全屏。</translation>
    </message>
    <message>
        <source>The lines in L1: sets 0 to %1 across, ways down</source>
        <translation>L1 中的缓存行：横向是第 0 至 %1 组，纵向是各路</translation>
    </message>
    <message>
        <source>the latest misses, which fell in %1 of the sets</source>
        <translation>最近的未命中，落在 %1 个组里</translation>
    </message>
    <message>
        <source>lane %1 of %2</source>
        <translation>通道 %1（共 %2 个）</translation>
    </message>
    <message>
        <source>lanes %1 to %2 of %3</source>
        <translation>通道 %1 至 %2（共 %3 个）</translation>
    </message>
    <message>
        <source>idle: waits for a result</source>
        <translation>空闲：等待结果</translation>
    </message>
    <message>
        <source>idle: waits for a load</source>
        <translation>空闲：等待加载</translation>
    </message>
    <message>
        <source>idle: other instructions</source>
        <translation>空闲：其他指令占时</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>利用率 %1</translation>
    </message>
    <message>
        <source>not a multiplication</source>
        <translation>不是乘法</translation>
    </message>
    <message>
        <source>multiplies: %1</source>
        <translation>乘法：%1</translation>
    </message>
    <message>
        <source>loads: %1</source>
        <translation>加载：%1</translation>
    </message>
    <message>
        <source>stores: %1</source>
        <translation>存储：%1</translation>
    </message>
    <message>
        <source>others: %1</source>
        <translation>其他：%1</translation>
    </message>
    <message>
        <source>L1 misses in the whole run</source>
        <translation>整次运行的 L1 未命中数</translation>
    </message>
    <message>
        <source>%1 loads and stores</source>
        <translation>%1 次加载和存储</translation>
    </message>
    <message>
        <source>%1 loads and prefetches</source>
        <translation>%1 次加载和预取</translation>
    </message>
    <message>
        <source>%1 loads</source>
        <translation>%1 次加载</translation>
    </message>
    <message>
        <source>Everything else keeps up with the multipliers, so they are busy %1 of the time.</source>
        <translation>其余部分都跟得上乘法单元，所以它们 %1 的时间都在工作。</translation>
    </message>
    <message>
        <source>Only %1 loads feed %2 multiplies, into %3 sums that do not wait for each other, so the multipliers are busy %4 of the time.</source>
        <translation>只需 %1 次加载就能供给 %2 次乘法，%3 个累加和又互不等待，所以乘法单元 %4 的时间都在工作。</translation>
    </message>
    <message>
        <source>Each turn waits for a result of the turn before, so the multipliers are busy only %1 of the time.</source>
        <translation>每一轮都要等上一轮的结果，所以乘法单元只有 %1 的时间在工作。</translation>
    </message>
    <message>
        <source>There is one sum, and each turn waits %1 cycles for the turn before to add to it, so the multipliers are busy only %2 of the time.</source>
        <translation>只有一个累加和，每一轮都要花 %1 个周期等上一轮加完，所以乘法单元只有 %2 的时间在工作。</translation>
    </message>
    <message>
        <source>Each sum waits %1 cycles for its last addition, and %2 sums are too few to fill the wait, so the multipliers are busy only %3 of the time.</source>
        <translation>每个累加和都要花 %1 个周期等上一次加法完成，%2 个累加和不足以填满这段等待，所以乘法单元只有 %3 的时间在工作。</translation>
    </message>
    <message>
        <source>This core cannot run ahead, so it loses %1 of its cycles to memory instructions, and the multiplier is busy only %2 of the time.</source>
        <translation>这个核心只能顺序执行，%1 的周期耗在访存指令上，乘法单元只有 %2 的时间在工作。</translation>
    </message>
    <message>
        <source>This core cannot run ahead, so it loses %1 of its cycles waiting for results, and the multiplier is busy only %2 of the time.</source>
        <translation>这个核心只能顺序执行，%1 的周期耗在等待结果上，乘法单元只有 %2 的时间在工作。</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>multiply</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>store</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>published figures for outer products; loads are assumed to keep up</source>
        <translation>外积采用公开数据；假定加载跟得上</translation>
    </message>
    <message>
        <source>modelled as written, not as compiled: every load hits</source>
        <translation>模型：按源码而非编译结果，每次加载都命中</translation>
    </message>
    <message>
        <source>modelled: every load hits</source>
        <translation>模型：每次加载都命中</translation>
    </message>
    <message>
        <source>in place of %1 · %2</source>
        <translation>代替 %1 · %2</translation>
    </message>
    <message>
        <source>%1 cannot run this · %2</source>
        <translation>%1 无法运行此内核 · %2</translation>
    </message>
    <message>
        <source>Multiplying is just %1 of a turn&apos;s %2 instructions, and the others take time too, so the multipliers are busy only %3 of the time.</source>
        <translation>每轮 %2 条指令中只有 %1 条是乘法，其余指令也要花时间，所以乘法单元只有 %3 的时间在工作。</translation>
    </message>
    <message>
        <source>A turn&apos;s %1 take %2 cycles and its multiplying just %3, so the multipliers are busy only %4 of the time.</source>
        <translation>每轮的 %1需要 %2 个周期，而乘法只需 %3 个，所以乘法单元只有 %4 的时间在工作。</translation>
    </message>
    <message>
        <source>before</source>
        <translation>原值</translation>
    </message>
    <message>
        <source>scratch tile</source>
        <translation>临时微块</translation>
    </message>
    <message>
        <source>in memory</source>
        <translation>在内存中</translation>
    </message>
    <message>
        <source>each value of %1 is used only once</source>
        <translation>%1 的每个值只用一次</translation>
    </message>
    <message>
        <source>each value of %1 is used only %2 times</source>
        <translation>%1 的每个值只用 %2 次</translation>
    </message>
    <message>
        <source>%1, so much of the time goes into packing its %2</source>
        <translation>%1，所以大量时间花在打包它的 %2 数据上</translation>
    </message>
    <message>
        <source>%1, so much of the time goes into fetching its %2</source>
        <translation>%1，所以大量时间花在读取它的 %2 数据上</translation>
    </message>
    <message>
        <source>%1, but %2.</source>
        <translation>%1，但 %2。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>All panes</source>
        <translation>全部窗格</translation>
    </message>
    <message>
        <source>tile %L1 of %L2</source>
        <translation>第 %L1 个微块，共 %L2 个</translation>
    </message>
    <message>
        <source>L1: %1 sets × %2 ways</source>
        <translation>L1：%1 组 × %2 路</translation>
    </message>
    <message>
        <source>the fastest cell</source>
        <translation>最快的一格</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>skipped: too slow</source>
        <translation>太慢，已跳过</translation>
    </message>
    <message>
        <source>throttled or disturbed</source>
        <translation>降频或受干扰</translation>
    </message>
    <message>
        <source>middle half of the samples</source>
        <translation>采样的四分位范围</translation>
    </message>
    <message>
        <source>The fastest settings</source>
        <translation>最快的几组参数</translation>
    </message>
    <message>
        <source>Latest speeds</source>
        <translation>最新速度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>占峰值</translation>
    </message>
    <message>
        <source>A GIF starts here, and goes on for</source>
        <translation>GIF 从当前这一步开始，长度为</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>正常大小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Caches of %1</source>
        <translation>%1 的缓存</translation>
    </message>
    <message>
        <source>used lately</source>
        <translation>最近用过</translation>
    </message>
    <message>
        <source>used earlier</source>
        <translation>较早用过</translation>
    </message>
    <message>
        <source>%1 bytes a row</source>
        <translation>每行 %1 字节</translation>
    </message>
    <message>
        <source>turns of the loop alternate in shade</source>
        <translation>循环的各轮深浅交替</translation>
    </message>
    <message>
        <source>This call</source>
        <translation>这次调用</translation>
    </message>
    <message>
        <source>%1 operations for each byte loaded</source>
        <translation>每加载一个字节做 %1 次运算</translation>
    </message>
    <message>
        <source>a lane beyond the edge of its matrix</source>
        <translation>超出矩阵边缘的通道</translation>
    </message>
    <message>
        <source>Loads %1 bytes of %2 that lie side by side.</source>
        <translation>加载 %2 中相邻的 %1 个字节。</translation>
    </message>
    <message>
        <source>B&apos;s rows lie %1 apart, so they crowd into %2 of L1&apos;s %3 sets</source>
        <translation>B 的各行相隔 %1，全挤在 L1 的 %3 个组中的 %2 个里</translation>
    </message>
    <message>
        <source>whole of B</source>
        <translation>整个 B</translation>
    </message>
    <message>
        <source>strips of A and B</source>
        <translation>A 和 B 的各一条</translation>
    </message>
    <message>
        <source>%1, and what is used again is small enough for its cache.</source>
        <translation>%1，要重复使用的数据都小于对应的缓存。</translation>
    </message>
    <message>
        <source>A turn of this loop has %1 instructions: %2 multiply and %3 load, ldp in pairs.</source>
        <translation>这个循环每轮有 %1 条指令：%2 条做乘法，%3 条做加载，ldp 成对加载。</translation>
    </message>
    <message>
        <source>A turn of this loop has %1 instructions: %2 multiply and %3 load.</source>
        <translation>这个循环每轮有 %1 条指令：%2 条做乘法，%3 条做加载。</translation>
    </message>
    <message>
        <source>This tile is at the edge of C, so plain loops compute it, and not this loop.</source>
        <translation>这个微块位于 C 的边缘，由普通循环计算，不运行这个循环。</translation>
    </message>
    <message>
        <source>innermost loop, from the model</source>
        <translation>最内层循环，来自模型</translation>
    </message>
    <message>
        <source>innermost loop, from %1</source>
        <translation>最内层循环，由 %1 生成</translation>
    </message>
    <message>
        <source>k = %1 · %2 of %3 registers still needed</source>
        <translation>k = %1 · %3 个寄存器中还有 %2 个有用</translation>
    </message>
    <message>
        <source>Nothing moves in this view in steps %1, so it shows steps %2..%3.</source>
        <translation>在第 %1 步中，此视图没有变化，因此改为显示第 %2..%3 步。</translation>
    </message>
    <message>
        <source>NN (the default), NT, TN or TT: which of A and B is stored transposed</source>
        <translation>NN（默认）、NT、TN 或 TT：A 和 B 中哪个按转置存放</translation>
    </message>
    <message>
        <source>pack B once, outside the time</source>
        <translation>B 只打包一次，不计入时间</translation>
    </message>
    <message>
        <source>B comes from memory on every call, as a large model&apos;s weights do</source>
        <translation>每次调用都从内存读取 B，就像大模型的权重那样</translation>
    </message>
    <message>
        <source>not packed, columns %1 apart</source>
        <translation>未打包，各列相隔 %1</translation>
    </message>
    <message>
        <source>A is stored transposed, so they were neighbours already.</source>
        <translation>A 按转置存放，所以它们本来就相邻。</translation>
    </message>
    <message>
        <source>B is stored transposed, so values far apart become neighbours.</source>
        <translation>B 按转置存放，原本相隔很远的值由此变得相邻。</translation>
    </message>
    <message>
        <source>The library crashed, so it has no speed here.</source>
        <translation>该库崩溃了，所以此处没有速度。</translation>
    </message>
    <message>
        <source>The library never finished, so it was stopped, and has no speed here.</source>
        <translation>该库一直没有算完，已被终止，所以此处没有速度。</translation>
    </message>
    <message>
        <source>Its %1 calls take %2.</source>
        <translation>%1 次调用共需 %2。</translation>
    </message>
    <message>
        <source>this library cannot pack once</source>
        <translation>该库不支持只打包一次</translation>
    </message>
    <message>
        <source>B packed once, and cold</source>
        <translation>B 只打包一次，且不在缓存中</translation>
    </message>
    <message>
        <source>B packed once</source>
        <translation>B 只打包一次</translation>
    </message>
    <message>
        <source>B cold</source>
        <translation>B 不在缓存中</translation>
    </message>
    <message>
        <source>multipliers busy</source>
        <translation>乘法单元已满载</translation>
    </message>
    <message>
        <source>too little in each instruction</source>
        <translation>每条指令做得太少</translation>
    </message>
    <message>
        <source>waits for its one sum</source>
        <translation>等待唯一的累加和</translation>
    </message>
    <message>
        <source>waits for its %1 sums</source>
        <translation>等待仅有的 %1 个累加和</translation>
    </message>
    <message>
        <source>loads and stores C at every step</source>
        <translation>每一步都读写 C</translation>
    </message>
    <message>
        <source>%1 loads for %2 multiplies</source>
        <translation>%2 次乘法要 %1 次加载</translation>
    </message>
    <message>
        <source>too many other instructions</source>
        <translation>其他指令太多</translation>
    </message>
    <message>
        <source>the call itself</source>
        <translation>调用本身的开销</translation>
    </message>
    <message>
        <source>writing C</source>
        <translation>写回 C</translation>
    </message>
    <message>
        <source>tiles partly empty</source>
        <translation>微块没有填满</translation>
    </message>
    <message>
        <source>threads with too little to do</source>
        <translation>线程的活太少</translation>
    </message>
    <message>
        <source>the library&apos;s own work</source>
        <translation>库内部的开销</translation>
    </message>
    <message>
        <source>packing: %1 faster packed once</source>
        <translation>打包：只打包一次可提速至 %1</translation>
    </message>
    <message>
        <source>packing: %1 of the time</source>
        <translation>打包：占 %1 的时间</translation>
    </message>
    <message>
        <source>writing C to %1</source>
        <translation>把 C 写入 %1</translation>
    </message>
    <message>
        <source>reading %1 from %2</source>
        <translation>从 %2 读取 %1</translation>
    </message>
    <message>
        <source>rereading %1 from %2</source>
        <translation>从 %2 反复读取 %1</translation>
    </message>
    <message>
        <source>%1 crowds into few cache sets</source>
        <translation>%1 挤在少数缓存组里</translation>
    </message>
    <message>
        <source>The multipliers limit it: it runs at %1 of their measured peak.</source>
        <translation>瓶颈是乘法单元：速度已达其实测峰值的 %1。</translation>
    </message>
    <message>
        <source>Its multipliers are busy (modelled), but its instructions do less than this CPU&apos;s best, so even with its data in L1 it reaches only %1.</source>
        <translation>乘法单元已满载（模型推算），但所用指令的宽度小于本 CPU 的上限，所以即使数据都在 L1 中，也只能达到 %1。</translation>
    </message>
    <message>
        <source>Each multiply-add waits for the one before (modelled), so even with its data in L1 it reaches only %1.</source>
        <translation>每次乘加都要等上一次完成（模型推算），所以即使数据都在 L1 中，也只能达到 %1。</translation>
    </message>
    <message>
        <source>Its %1 sums each wait for their last addition (modelled), so even with its data in L1 it reaches only %2.</source>
        <translation>它的 %1 个累加和各自要等上一次加法完成（模型推算），所以即使数据都在 L1 中，也只能达到 %2。</translation>
    </message>
    <message>
        <source>Its inner loop has %1 loads and stores for %2 multiplies (modelled), so even with its data in L1 it reaches only %3.</source>
        <translation>内层循环每 %2 次乘法就有 %1 次加载或存储（模型推算），所以即使数据都在 L1 中，也只能达到 %3。</translation>
    </message>
    <message>
        <source>Other instructions crowd out the multiplies of its inner loop (modelled), so even with its data in L1 it reaches only %1.</source>
        <translation>内层循环里，其他指令挤占了乘法的位置（模型推算），所以即使数据都在 L1 中，也只能达到 %1。</translation>
    </message>
    <message>
        <source>The whole call takes only %1, and %2 of that goes into starting and finishing it.</source>
        <translation>整个调用只需 %1，其中 %2 花在调用的开始和收尾上。</translation>
    </message>
    <message>
        <source>With only %1 values of k at a time, %2 of the time goes into starting each tile and writing it to C.</source>
        <translation>K 方向每次只累加 %1 步，因此 %2 的时间花在启动各个微块和把它们写回 C 上。</translation>
    </message>
    <message>
        <source>C does not fill the kernel&apos;s %1 tiles, and %2 of the time is lost at their edges.</source>
        <translation>C 填不满内核的 %1 微块，%2 的时间损失在微块的边缘上。</translation>
    </message>
    <message>
        <source>%1 of the threads&apos; time goes into waking, waiting or standing idle.</source>
        <translation>线程有 %1 的时间花在唤醒、等待或空闲上。</translation>
    </message>
    <message>
        <source>It runs at %1 of the peak and no cache is at its ceiling, so the rest goes into the library&apos;s own work, which cannot be seen from outside.</source>
        <translation>速度为峰值的 %1，各级缓存也都没到带宽上限，所以其余时间花在库的内部，从外面无法看到。</translation>
    </message>
    <message>
        <source>%1 of the time is packing.</source>
        <translation>%1 的时间用于打包。</translation>
    </message>
    <message>
        <source>%1 of the time is packing; packed once, it could be up to %2 faster (modelled).</source>
        <translation>%1 的时间用于打包；若只打包一次，速度最多可提高到 %2（模型推算）。</translation>
    </message>
    <message>
        <source>%1 of the time is packing; packed once, it would be %2 faster.</source>
        <translation>%1 的时间用于打包；若只打包一次，速度可提高到 %2。</translation>
    </message>
    <message>
        <source>Each call moves %1 to or from %2 (modelled), mostly %3, and that takes %4 of the time.</source>
        <translation>每次调用要与 %2 交换 %1 数据（模型推算），主要是 %3，这占了 %4 的时间。</translation>
    </message>
    <message>
        <source>%3 is gone from the nearer cache before its next use, so each call fetches %1 from %2 (modelled), and waits %4 of the time.</source>
        <translation>%3 在再次用到之前就被挤出了更近的缓存，所以每次调用要从 %2 取 %1 数据（模型推算），%4 的时间在等待。</translation>
    </message>
    <message>
        <source>The rows of %3 fall into the same few cache sets and push each other out, so each call fetches %1 from %2 (modelled), and waits %4 of the time.</source>
        <translation>%3 的各行落在少数几个缓存组里，互相挤出，所以每次调用要从 %2 取 %1 数据（模型推算），%4 的时间在等待。</translation>
    </message>
    <message>
        <source>With B packed once, it would still be %1 faster.</source>
        <translation>若 B 只打包一次，速度还能提高到 %1。</translation>
    </message>
    <message>
        <source>Only more cores or a narrower type would gain much.</source>
        <translation>要明显提速，只能用更多核心或更窄的数据类型。</translation>
    </message>
    <message>
        <source>A kernel with wider instructions would help.</source>
        <translation>换用指令更宽的内核会更快。</translation>
    </message>
    <message>
        <source>With more rows and columns, it could use a larger tile.</source>
        <translation>行数和列数多一些，它就能用更大的微块。</translation>
    </message>
    <message>
        <source>A larger tile, with more sums, would fill the wait.</source>
        <translation>更大的微块有更多累加和，可以填满等待的时间。</translation>
    </message>
    <message>
        <source>Keeping a tile of C in registers would help.</source>
        <translation>把 C 的一个微块留在寄存器里会更快。</translation>
    </message>
    <message>
        <source>A larger tile would use each load more often.</source>
        <translation>更大的微块能让每次加载被用到更多次。</translation>
    </message>
    <message>
        <source>Instructions that multiply and add more values at once would help.</source>
        <translation>换用一次能乘加更多数值的指令会更快。</translation>
    </message>
    <message>
        <source>Fewer, larger calls would help.</source>
        <translation>合并成次数更少、规模更大的调用会更快。</translation>
    </message>
    <message>
        <source>A larger kc would help.</source>
        <translation>增大 kc 会更快。</translation>
    </message>
    <message>
        <source>More rows and columns, or a smaller tile, would help.</source>
        <translation>增加行数和列数，或换用更小的微块，会更快。</translation>
    </message>
    <message>
        <source>A kernel that reads in place, or uses each copy more, would help.</source>
        <translation>换用原地读取的内核，或让每份副本被用到更多次，会更快。</translation>
    </message>
    <message>
        <source>Blocks that fit the cache would help.</source>
        <translation>把矩阵分成缓存放得下的块会更快。</translation>
    </message>
    <message>
        <source>Packing would help, or a size further from a power of two.</source>
        <translation>打包可以解决，或让规模远离 2 的幂。</translation>
    </message>
    <message>
        <source>From %1, modelled: %2 a call, or %3 GB/s</source>
        <translation>来自 %1（模型推算）：每次调用 %2，合 %3 GB/s</translation>
    </message>
    <message>
        <source>From %1, at least: %2 a call, or %3 GB/s</source>
        <translation>来自 %1（至少）：每次调用 %2，合 %3 GB/s</translation>
    </message>
    <message>
        <source>%1; its measured ceiling is %2</source>
        <translation>%1；实测上限为 %2</translation>
    </message>
    <message>
        <source>%1 (modelled: %2)</source>
        <translation>%1（模型推算：%2）</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 个周期</translation>
    </message>
    <message>
        <source>%1 (%2 at the speed in L1)</source>
        <translation>%1（按 L1 中的速度为 %2）</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 条指令</translation>
    </message>
    <message>
        <source>%1 misses in L1</source>
        <translation>L1 未命中 %1 次</translation>
    </message>
    <message>
        <source>%1 in the last cache</source>
        <translation>末级缓存未命中 %1 次</translation>
    </message>
    <message>
        <source>Packing, measured: %1 of the time</source>
        <translation>打包（实测）：占 %1 的时间</translation>
    </message>
    <message>
        <source>With B packed once, modelled: up to %1 as fast</source>
        <translation>B 只打包一次（模型推算）：速度最多为现在的 %1</translation>
    </message>
    <message>
        <source>With B packed once, measured: %1 as fast</source>
        <translation>B 只打包一次（实测）：速度为现在的 %1</translation>
    </message>
    <message>
        <source>Whole tiles with their data in L1, measured: %1 %2</source>
        <translation>完整微块、数据都在 L1 中（实测）：%1 %2</translation>
    </message>
    <message>
        <source>Inner loop, modelled: loads %1, stores %2, multiplies %3; multipliers busy %4</source>
        <translation>内层循环（模型推算）：加载 %1 次，存储 %2 次，乘法 %3 次；乘法单元忙碌 %4</translation>
    </message>
    <message>
        <source>Counted by the CPU, for a call: %1</source>
        <translation>CPU 计数器，每次调用：%1</translation>
    </message>
    <message>
        <source>chart %1 of %2</source>
        <translation>第 %1 张，共 %2 张</translation>
    </message>
    <message>
        <source>no room to name %1 more</source>
        <translation>另有 %1 个点放不下名称</translation>
    </message>
    <message>
        <source>of which packing</source>
        <translation>其中的打包时间</translation>
    </message>
    <message>
        <source>roof: the most that is possible</source>
        <translation>屋顶线：速度的上限</translation>
    </message>
    <message>
        <source>the range that the noise leaves</source>
        <translation>计入噪声后的范围</translation>
    </message>
    <message>
        <source>rows %1–%2 of %3</source>
        <translation>第 %1–%2 行，共 %3 行</translation>
    </message>
    <message>
        <source>turn result files into a chart or a table</source>
        <translation>把结果文件转成图表或表格</translation>
    </message>
    <message>
        <source>set two result files side by side, and fail on a loss of speed</source>
        <translation>对比两个结果文件，速度下降时报告失败</translation>
    </message>
    <message>
        <source>a CSV with columns m, n, k, name, count and form; or %1</source>
        <translation>含 m、n、k、name、count 和 form 列的 CSV；或 %1</translation>
    </message>
    <message>
        <source>a library with cblas_sgemm, or oneDNN, to race; may be repeated</source>
        <translation>参加比赛的库：提供 cblas_sgemm 的库或 oneDNN；可多次指定</translation>
    </message>
    <message>
        <source>measure all N times, and keep each point&apos;s quickest: for shared machines</source>
        <translation>整体测量 N 轮，每个点取最快的一轮；适用于共享的机器</translation>
    </message>
    <message>
        <source>the loss allowed, such as 5%: exit with 3 beyond it, and 4 if in doubt</source>
        <translation>允许的降幅，如 5%；超过则退出码为 3，无法判定则为 4</translation>
    </message>
    <message>
        <source>the run&apos;s name in files and charts; with result files, one for each</source>
        <translation>本次运行在文件和图表中的名称；读取结果文件时每个文件一个</translation>
    </message>
    <message>
        <source>the title of a chart or a Markdown table</source>
        <translation>图表或 Markdown 表格的标题</translation>
    </message>
    <message>
        <source>sizes, bars, ladder, layers, roofline, heatmap or time</source>
        <translation>sizes、bars、ladder、layers、roofline、heatmap 或 time</translation>
    </message>
    <message>
        <source>write .json, .csv, .md, .png, .svg or .pdf; from tune, also .h; from explain, .gif</source>
        <translation>写入 .json、.csv、.md、.png、.svg 或 .pdf；tune 还可写 .h，explain 还可写 .gif</translation>
    </message>
    <message>
        <source>%1: --form %2 replaces the forms in this file.</source>
        <translation>%1：--form %2 取代了此文件中的转置形式。</translation>
    </message>
    <message>
        <source>Give one --label for each run, or none. Labels: %1; runs: %2.</source>
        <translation>请为每次运行各指定一个 --label，或者都不指定。现有 %1 个名称、%2 次运行。</translation>
    </message>
    <message>
        <source>--rounds keeps the quickest result and --soak keeps all. Choose one.</source>
        <translation>--rounds 只保留最快的结果，--soak 保留全部结果，请二选一。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>In all, %1: %2</source>
        <translation>%1 合计：%2</translation>
    </message>
    <message>
        <source>Slowest: %1</source>
        <translation>最慢的层：%1</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Name two result files: the one from before, and then the one from after.</source>
        <translation>请指定两个结果文件：先是之前的，再是之后的。</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>Slowest layers</source>
        <translation>最慢的层</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>还没有测量结果。</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>预打包</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Rung by rung</source>
        <translation>逐级对比</translation>
    </message>
    <message>
        <source>Time by layer</source>
        <translation>各层用时</translation>
    </message>
    <message>
        <source>Type, threads and weights</source>
        <translation>类型、线程和权重</translation>
    </message>
    <message>
        <source>Weights packed once</source>
        <translation>权重只打包一次</translation>
    </message>
    <message>
        <source>B is packed outside the time</source>
        <translation>B 的打包不计入时间</translation>
    </message>
    <message>
        <source>Cold weights</source>
        <translation>冷权重</translation>
    </message>
    <message>
        <source>B comes from memory</source>
        <translation>B 每次都从内存读取</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>按列表</translation>
    </message>
    <message>
        <source>each its own</source>
        <translation>各按其设定</translation>
    </message>
    <message>
        <source>none transposed</source>
        <translation>都不转置</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 转置</translation>
    </message>
    <message>
        <source>both transposed</source>
        <translation>都转置</translation>
    </message>
    <message>
        <source>what limits it</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>cannot pack once</source>
        <translation>不支持只打包一次</translation>
    </message>
    <message>
        <source>the library&apos;s code</source>
        <translation>本库的代码</translation>
    </message>
    <message>
        <source>a plan for each shape</source>
        <translation>为每种形状选方案</translation>
    </message>
    <message>
        <source>another library</source>
        <translation>其他库</translation>
    </message>
    <message>
        <source>three plain loops</source>
        <translation>三层朴素循环</translation>
    </message>
    <message>
        <source>keep C in registers</source>
        <translation>把 C 留在寄存器里</translation>
    </message>
    <message>
        <source>work in cache blocks</source>
        <translation>按缓存块计算</translation>
    </message>
    <message>
        <source>ask for B early</source>
        <translation>提前预取 B</translation>
    </message>
    <message>
        <source>pack, and widen bytes</source>
        <translation>打包，并加宽字节</translation>
    </message>
    <message>
        <source>4 products in each lane</source>
        <translation>每通道 4 个乘积</translation>
    </message>
    <message>
        <source>a matrix instruction</source>
        <translation>矩阵乘法指令</translation>
    </message>
    <message>
        <source>vectors twice as wide</source>
        <translation>向量宽度加倍</translation>
    </message>
    <message>
        <source>any vector length</source>
        <translation>任意向量长度</translation>
    </message>
    <message>
        <source>outer products</source>
        <translation>外积</translation>
    </message>
    <message>
        <source>pack; a larger tile</source>
        <translation>打包，加大微块</translation>
    </message>
    <message>
        <source>no gain</source>
        <translation>无提升</translation>
    </message>
    <message>
        <source>measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>At %1, %2 reaches %3 %4.</source>
        <translation>规模为 %1 时，%2 达到 %3 %4。</translation>
    </message>
    <message>
        <source>%1 faster than three plain loops, at %2</source>
        <translation>规模为 %2 时，速度是三层朴素循环的 %1</translation>
    </message>
    <message>
        <source>faster than three plain loops</source>
        <translation>的速度，以三层朴素循环为 1</translation>
    </message>
    <message>
        <source>That is one of %1 sizes that were run.</source>
        <translation>这是所测 %1 种规模中的一种。</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Each gain is over the row above.</source>
        <translation>提升均相对于上一行。</translation>
    </message>
    <message>
        <source>Time, with repeats</source>
        <translation>用时（含重复调用）</translation>
    </message>
    <message>
        <source>%1, for only %2 of %3 layers</source>
        <translation>%1，仅含 %3 层中的 %2 层</translation>
    </message>
    <message>
        <source>%1 layers</source>
        <translation>共 %1 层</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The slowest layer, %1, takes %2 of the time of %3.</source>
        <translation>最慢的层是 %1，占 %3 总用时的 %2。</translation>
    </message>
    <message>
        <source>Language model, batch 4</source>
        <translation>语言模型（批量 4）</translation>
    </message>
    <message>
        <source>before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Speed of %1 over that of %2</source>
        <translation>%1 与 %2 的速度之比</translation>
    </message>
    <message>
        <source>before → after</source>
        <translation>之前 → 之后</translation>
    </message>
    <message>
        <source>1×: as before</source>
        <translation>1×：与之前相同</translation>
    </message>
    <message>
        <source>limit: %1 slower</source>
        <translation>限度：慢 %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Traffic not recorded</source>
        <translation>未记录流量</translation>
    </message>
    <message>
        <source>Traffic from %1</source>
        <translation>%1 访存量</translation>
    </message>
    <message>
        <source>Operations per byte from %1 (modelled)</source>
        <translation>每字节的运算次数（来源：%1；模型推算）</translation>
    </message>
    <message>
        <source>A point near a slope waits for that level, and one near the flat roof for the multipliers; far below both, something else holds it back.</source>
        <translation>靠近斜线的点受限于该级存储，靠近水平线的点受限于乘法单元；远低于两者，则瓶颈在别处。</translation>
    </message>
    <message>
        <source>Speeds and roofs are measured, and traffic is modelled. What takes nothing from a level has no point there.</source>
        <translation>速度和屋顶线为实测，流量为模型推算。不从某一级取数据的结果，不会出现在该级的图中。</translation>
    </message>
    <message>
        <source>Another library is placed by the least traffic that it could have.</source>
        <translation>其他库按其可能的最小流量标出。</translation>
    </message>
    <message>
        <source>Results that do not record their traffic are placed as if A, B and C were read once, whatever the kernel.</source>
        <translation>未记录流量的结果，不论内核，一律按 A、B、C 各读一次标出。</translation>
    </message>
    <message>
        <source>Results without a speed are left out.</source>
        <translation>没有速度的结果未画出。</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>hung</source>
        <translation>卡死</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 rows fit a page; a CSV has them all.</source>
        <translation>一页只能容纳 %2 行中的前 %1 行；完整数据见 CSV。</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 个崩溃</translation>
    </message>
    <message>
        <source>%1 hung</source>
        <translation>%1 个卡死</translation>
    </message>
    <message>
        <source>%1, a part of gemmscope, is missing from %2. Install gemmscope again, or put that file beside it.</source>
        <translation>%2 中缺少 gemmscope 的组件 %1。请重新安装 gemmscope，或把该文件放到程序所在的目录。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>It did not finish in %1.</source>
        <translation>它在 %1 内没有完成。</translation>
    </message>
    <message>
        <source>It printed more than %1.</source>
        <translation>它的输出超过了 %1。</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>它自行退出，状态码为 %1。</translation>
    </message>
    <message>
        <source>It crashed: %1.</source>
        <translation>它崩溃了：%1。</translation>
    </message>
    <message>
        <source>Its last output: &quot;%1&quot;.</source>
        <translation>它最后的输出是“%1”。</translation>
    </message>
    <message>
        <source>%1 must be a percentage from 0 to under 100, such as 5%, not &quot;%2&quot;.</source>
        <translation>%1 必须是不小于 0 且小于 100 的百分数（如 5%），而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 must be T or N, true or false, yes or no, or 1 or 0, not &quot;%2&quot;.</source>
        <translation>%1 必须是 T 或 N、true 或 false、是或否、1 或 0，而不是“%2”。</translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation>有两列都叫 %1。</translation>
    </message>
    <message>
        <source>%1 is %2 and %3 is %4, so the number of calls could be either, or their product. Put it in one column, and rename the other.</source>
        <translation>%1 为 %2，%3 为 %4，调用次数可能是其中之一，也可能是两者之积。请把次数写在一列中，并给另一列改名。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but %3 is &quot;%4&quot;. Make them agree.</source>
        <translation>%1 为“%2”，%3 却为“%4”，请改成一致。</translation>
    </message>
    <message>
        <source>all kernels</source>
        <translation>所有内核</translation>
    </message>
    <message>
        <source>Taken together, the points of %1 have a ratio of %2 to %3.</source>
        <translation>%1：各点合起来看，速度比在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>A run was emulated, so its speeds mean nothing.</source>
        <translation>有一次运行是在模拟器上进行的，其速度没有意义。</translation>
    </message>
    <message>
        <source>No point has a speed in both files.</source>
        <translation>没有哪个点在两个文件中都测得了速度。</translation>
    </message>
    <message>
        <source>On average, %1 has %2× the speed of %3.</source>
        <translation>平均而言，%1 的速度是 %3 的 %2 倍。</translation>
    </message>
    <message>
        <source>Wrong, crashed or hung: %1 of %2 points.</source>
        <translation>%2 个点中有 %1 个出错、崩溃或卡死。</translation>
    </message>
    <message>
        <source>Slower by more than %1: %2 of %3 points.</source>
        <translation>%3 个点中有 %2 个降幅超过 %1。</translation>
    </message>
    <message>
        <source>Slower beyond the noise: %1 of %2 points.</source>
        <translation>%2 个点中有 %1 个变慢，且超出噪声范围。</translation>
    </message>
    <message>
        <source>Left open: %1 of %2 points.</source>
        <translation>%2 个点中有 %1 个无法判定。</translation>
    </message>
    <message>
        <source>Nothing is slower by more than %1.</source>
        <translation>没有哪个点的降幅超过 %1。</translation>
    </message>
    <message>
        <source>Nothing is slower beyond the noise.</source>
        <translation>没有哪个点的降幅超出噪声范围。</translation>
    </message>
    <message>
        <source>A search&apos;s trials are not compared.</source>
        <translation>参数搜索中的各次尝试不参与比较。</translation>
    </message>
    <message>
        <source>To narrow the noise, measure both with more --rounds, such as 10.</source>
        <translation>要减小噪声，请两边都用更多轮数重测，例如 --rounds 10。</translation>
    </message>
    <message>
        <source>The two files have no point in common.</source>
        <translation>这两个文件没有共同的测量点。</translation>
    </message>
    <message>
        <source>missing after</source>
        <translation>之后缺失</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>SLOWER</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>变快</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>之前 %1</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>速度比</translation>
    </message>
    <message>
        <source>range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Before, %1: %2</source>
        <translation>之前（%1）：%2</translation>
    </message>
    <message>
        <source>After, %1: %2</source>
        <translation>之后（%1）：%2</translation>
    </message>
    <message>
        <source>form %1 (T: transposed)</source>
        <translation>存储形式 %1（T 表示转置）</translation>
    </message>
    <message>
        <source>quickest of %1 rounds</source>
        <translation>取 %1 轮中最快的一轮</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>They differ in %1: %2 before, and %3 after.</source>
        <translation>两者的 %1 不同：之前为 %2，之后为 %3。</translation>
    </message>
    <message>
        <source>One of them holds no race or soak. A search&apos;s trials are not compared.</source>
        <translation>其中一个文件没有比赛或烤机的结果，而参数搜索中的各次尝试不参与比较。</translation>
    </message>
    <message>
        <source>median of a soak</source>
        <translation>烤机的中位数</translation>
    </message>
    <message>
        <source>CRASHED</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>HUNG, and was stopped</source>
        <translation>卡死，已终止</translation>
    </message>
    <message>
        <source>nothing measured</source>
        <translation>没有测得结果</translation>
    </message>
    <message>
        <source>%1 for only %2 of %3 shapes</source>
        <translation>%1，仅含 %3 个形状中的 %2 个</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1, in its slowest layer, %2: %3</source>
        <translation>%1 最慢的层是 %2：%3</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1，规模 %2：%3</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>尝试的参数</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Matrix multiplication: time and speed</source>
        <translation>矩阵乘法的用时与速度</translation>
    </message>
    <message>
        <source>Each cell has the time of all the layer&apos;s calls, its share of the total, and the speed.</source>
        <translation>每格依次为该层全部调用的用时、占总用时的比例和速度。</translation>
    </message>
    <message>
        <source>form</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>%1 failed while it was being loaded.</source>
        <translation>%1 在加载时出错。</translation>
    </message>
    <message>
        <source>%1 failed at %2.</source>
        <translation>%1 在规模 %2 上出错。</translation>
    </message>
    <message>
        <source>Cannot load a library: %1. Install %2, or name one with --blas.</source>
        <translation>无法加载库：%1。请安装 %2，或用 --blas 指定一个库。</translation>
    </message>
    <message>
        <source>%1 has neither cblas_sgemm nor dnnl_sgemm. Name a BLAS such as libopenblas.so.0, or oneDNN.</source>
        <translation>%1 中既没有 cblas_sgemm，也没有 dnnl_sgemm。请指定一个 BLAS（例如 libopenblas.so.0）或 oneDNN。</translation>
    </message>
    <message>
        <source>There is no %1 GEMM in %2. oneDNN and MKL have one.</source>
        <translation>%2 不提供 %1 的 GEMM。oneDNN 和 MKL 提供。</translation>
    </message>
    <message>
        <source>%1 has no %2 GEMM, so it is left out.</source>
        <translation>%1 不提供 %2 的 GEMM，因此不参加比较。</translation>
    </message>
    <message>
        <source>oneDNN&apos;s or MKL&apos;s 8-bit GEMM, for comparison</source>
        <translation>oneDNN 或 MKL 的 8 位 GEMM，用于对比</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>missing before</source>
        <translation>之前缺失</translation>
    </message>
    <message>
        <source>Kernel by kernel, %1 has from %2× to %3× the speed of %4.</source>
        <translation>逐个内核来看，%1 的速度是 %4 的 %2 到 %3 倍。</translation>
    </message>
    <message>
        <source>By the time of all compared layers, %1 has %2× the speed of %3.</source>
        <translation>按参与比较的各层的总时间算，%1 的速度是 %3 的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 of the time unexplained</source>
        <translation>%1 的时间原因不明</translation>
    </message>
    <message>
        <source>Neither the probes nor the models account for %1 of the time.</source>
        <translation>有 %1 的时间，实测和模型都无法解释。</translation>
    </message>
    <message>
        <source>What limits another library cannot be seen from outside.</source>
        <translation>其他库的瓶颈从外面无法看到。</translation>
    </message>
    <message>
        <source>Only more cores would gain much.</source>
        <translation>要明显提速，只能用更多核心。</translation>
    </message>
    <message>
        <source>Blocks of whole tiles would help.</source>
        <translation>让缓存块是微块的整数倍会更快。</translation>
    </message>
    <message>
        <source>Other programs may be sharing the core, so try again.</source>
        <translation>可能有其他程序在共用这个核心，请再测一次。</translation>
    </message>
    <message>
        <source>More rows in each call would use each fetch more often.</source>
        <translation>每次调用处理更多行，取来的数据就能多用几次。</translation>
    </message>
    <message>
        <source>Only smaller matrices would help.</source>
        <translation>只有更小的矩阵才能改善。</translation>
    </message>
    <message>
        <source>Other blocks may help, and Tune searches for them.</source>
        <translation>换用别的缓存块可能更快，“调优”可以搜索。</translation>
    </message>
    <message>
        <source>vectorise B&apos;s rows</source>
        <translation>按 B 的行向量化</translation>
    </message>
    <message>
        <source>Each × is over the slowest of them.</source>
        <translation>各倍数均相对于其中最慢的一个。</translation>
    </message>
    <message>
        <source>%1 of weights were timed from a cache that holds only %2 at once; cold weights (--cold) come from memory.</source>
        <translation>共 %1 的权重是在缓存中计时的，而缓存一次只能容纳 %2；冷权重（--cold）才从内存读取。</translation>
    </message>
    <message>
        <source>%1 of the time is packing A.</source>
        <translation>%1 的时间用于打包 A。</translation>
    </message>
    <message>
        <source>A longer K would help.</source>
        <translation>K 更长会更快。</translation>
    </message>
    <message>
        <source>More rows and columns would fill them.</source>
        <translation>行数和列数多一些才能填满它们。</translation>
    </message>
    <message>
        <source>A larger call would use them better.</source>
        <translation>规模更大的调用才能让它们充分发挥。</translation>
    </message>
    <message>
        <source>Another kernel may suit this shape better.</source>
        <translation>别的内核可能更适合这个形状。</translation>
    </message>
    <message>
        <source>Even with no stalls, its narrow instructions would give only %1 of the peak.</source>
        <translation>即使完全不停顿，它的指令太窄，也只能达到峰值的 %1。</translation>
    </message>
    <message>
        <source>the window, on the Lab page: write a kernel, and see it checked and timed</source>
        <translation>打开窗口的实验室页面：编写内核，即时检查并计时</translation>
    </message>
    <message>
        <source>names from &quot;gemmscope kernels&quot;, or C and C++ files, separated by commas</source>
        <translation>“gemmscope kernels”列出的名称，或 C、C++ 文件，以逗号分隔</translation>
    </message>
    <message>
        <source>more options for the compiler of those files, such as &quot;-O2 -ffast-math&quot;</source>
        <translation>编译这些文件时附加的选项，例如“-O2 -ffast-math”</translation>
    </message>
    <message>
        <source>--cflags is not used, since no kernel is a C or C++ file.</source>
        <translation>所选内核中没有 C 或 C++ 文件，因此未使用 --cflags。</translation>
    </message>
    <message>
        <source>No kernel is left to run.</source>
        <translation>已没有可运行的内核。</translation>
    </message>
    <message>
        <source>To see where %1 goes wrong: gemmscope check --kernel %2</source>
        <translation>查看 %1 错在哪里：gemmscope check --kernel %2</translation>
    </message>
    <message>
        <source>C, at M = %1, N = %2, K = %3:</source>
        <translation>M = %1、N = %2、K = %3 时的 C：</translation>
    </message>
    <message>
        <source>A part of C, at M = %1, N = %2, K = %3:</source>
        <translation>M = %1、N = %2、K = %3 时 C 的一部分：</translation>
    </message>
    <message>
        <source>is right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>is wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>was never written</source>
        <translation>从未被写入</translation>
    </message>
    <message>
        <source>The model lacks %1. That costs only the views of lanes and of the pipeline.</source>
        <translation>模型中没有 %1。这只影响通道和流水线视图。</translation>
    </message>
    <message>
        <source>Open in the Lab</source>
        <translation>在实验室中打开</translation>
    </message>
    <message>
        <source>C, for M = %1, N = %2, K = %3</source>
        <translation>C，其中 M = %1，N = %2，K = %3</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>never written</source>
        <translation>从未写入</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>gone from the disk</source>
        <translation>已从磁盘消失</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Esc leaves the editor</source>
        <translation>按 Esc 离开编辑器</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>保留我的内容</translation>
    </message>
    <message>
        <source>Take the file&apos;s</source>
        <translation>采用文件中的内容</translation>
    </message>
    <message>
        <source>Another program saved this file while it had unsaved text here. Whichever you choose, the other text is kept in a file beside it.</source>
        <translation>这里还有未保存的内容时，另一个程序保存了此文件。无论选哪一份，另一份都会保存在旁边的一个文件里。</translation>
    </message>
    <message>
        <source>Bytes that are not UTF-8 text are shown as boxes, and saved as they were.</source>
        <translation>不是 UTF-8 文本的字节显示为方框，保存时保持原样。</translation>
    </message>
    <message>
        <source>Ctrl+S runs it again</source>
        <translation>按 Ctrl+S 重新运行</translation>
    </message>
    <message>
        <source>share of L1 misses, modelled</source>
        <translation>L1 未命中占比（模拟）</translation>
    </message>
    <message>
        <source>Before your edit: %1</source>
        <translation>修改之前：%1</translation>
    </message>
    <message>
        <source>The other text is kept as %1</source>
        <translation>另一份已保存为 %1</translation>
    </message>
    <message>
        <source>for this machine</source>
        <translation>适合本机</translation>
    </message>
    <message>
        <source>on the model, without a speed</source>
        <translation>在模型上运行，没有速度</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>to do</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>right at every size</source>
        <translation>任何规模下都正确</translation>
    </message>
    <message>
        <source>right at %1</source>
        <translation>在 %1 下正确</translation>
    </message>
    <message>
        <source>%1, and %2 GFLOPS at %3</source>
        <translation>%1，且在 %3 下达到 %2 GFLOPS</translation>
    </message>
    <message>
        <source>%1 (this CPU cannot time the solution)</source>
        <translation>%1（本机 CPU 无法为参考答案计时）</translation>
    </message>
    <message>
        <source>%1, and %2 of the solution&apos;s speed on this machine</source>
        <translation>%1，且速度达到参考答案在本机上的 %2</translation>
    </message>
    <message>
        <source>The goal: %1.</source>
        <translation>目标：%1。</translation>
    </message>
    <message>
        <source>Not there yet. The goal: %1.</source>
        <translation>尚未达成。目标：%1。</translation>
    </message>
    <message>
        <source>Goal met: %1.</source>
        <translation>目标已达成：%1。</translation>
    </message>
    <message>
        <source>The models find nothing that holds it back.</source>
        <translation>模型没有发现拖慢它的因素。</translation>
    </message>
    <message>
        <source>Modelling…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>What holds it back</source>
        <translation>慢在哪里</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>发现 %1 处</translation>
    </message>
    <message>
        <source>The model lacks %1, so lanes and the pipeline leave that out.</source>
        <translation>模型中没有 %1，因此通道和流水线视图不包含这部分。</translation>
    </message>
    <message>
        <source>The misses inside</source>
        <translation>查看缓存未命中</translation>
    </message>
    <message>
        <source>This demonstration builds no code.</source>
        <translation>本演示不编译代码。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>未加入：%1。</translation>
    </message>
    <message>
        <source>Out of date: the text has changed</source>
        <translation>已过时：代码已改动</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>The Lab takes a file that ends in .c or .cpp, and not %1.</source>
        <translation>实验室只接受以 .c 或 .cpp 结尾的文件，%1 不符合。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 was also saved by another program. Choose which text to keep.</source>
        <translation>另一个程序也保存了 %1。请选择保留哪一份。</translation>
    </message>
    <message>
        <source>%1 has unsaved text of its own in the Lab. Choose another name.</source>
        <translation>%1 在实验室里还有未保存的内容。请换一个名字。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>It was not timed, since another page was measuring.</source>
        <translation>另一个页面正在测量，因此没有计时。</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>The Lab&apos;s unsaved text cannot be kept. Save it, or quit again to lose it.</source>
        <translation>无法保留实验室里未保存的内容。请先保存；再次退出则会丢弃。</translation>
    </message>
    <message>
        <source>Your unsaved text is back as you left it.</source>
        <translation>已恢复你上次未保存的内容。</translation>
    </message>
    <message>
        <source>Inside shows a text once it has been saved, and has compiled.</source>
        <translation>代码保存并通过编译后，才能查看其内部。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 下 %1</translation>
    </message>
    <message>
        <source>no speed</source>
        <translation>没有速度</translation>
    </message>
    <message>
        <source>in the editor</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>Each has a file of its own in %1</source>
        <translation>每个练习各有一个文件，位于 %1</translation>
    </message>
    <message>
        <source>A solution of “%1”</source>
        <translation>“%1”的参考答案</translation>
    </message>
    <message>
        <source>Run it as a file of its own</source>
        <translation>另存为单独的文件并运行</translation>
    </message>
    <message>
        <source>It runs again whenever it is saved, here or in any other editor.</source>
        <translation>无论在这里还是在其他编辑器里保存，都会重新运行。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>New file…</source>
        <translation>新建文件…</translation>
    </message>
    <message>
        <source>Copy a rung…</source>
        <translation>复制阶梯内核…</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Back to the saved text</source>
        <translation>恢复为已保存的内容</translation>
    </message>
    <message>
        <source>Back to the starter</source>
        <translation>恢复为初始代码</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Start from a copy of a rung</source>
        <translation>从阶梯中某一级的副本开始</translation>
    </message>
    <message>
        <source>on the model</source>
        <translation>在模型上运行</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Choose one to have its text back in the editor. The text that is there now stays in this list.</source>
        <translation>选择一次尝试，即可把它的代码取回编辑器。当前的代码会留在此列表中。</translation>
    </message>
    <message>
        <source>The size at which it is timed and modelled</source>
        <translation>计时和模拟所用的规模</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The compiler has %1 more.</source>
        <translation>编译器还报告了 %1 条。</translation>
    </message>
    <message>
        <source>%1 sizes tried, on the model</source>
        <translation>在模型上试了 %1 种规模</translation>
    </message>
    <message>
        <source>%1 sizes tried</source>
        <translation>试了 %1 种规模</translation>
    </message>
    <message>
        <source>Is it right?</source>
        <translation>算得对吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>对</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不对</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Right at the sizes of the check, but not at %1.</source>
        <translation>在检查所用的规模下正确，但在 %1 下不正确。</translation>
    </message>
    <message>
        <source>Map of C</source>
        <translation>C 的分布图</translation>
    </message>
    <message>
        <source>This case inside</source>
        <translation>查看此例内部</translation>
    </message>
    <message>
        <source>%1 is %2, which is right.</source>
        <translation>%1 是 %2，正确。</translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3.</source>
        <translation>%1 是 %2，应为 %3。</translation>
    </message>
    <message>
        <source>%1 was never written, and should be %2.</source>
        <translation>%1 从未被写入，应为 %2。</translation>
    </message>
    <message>
        <source>It is still checked, its misses and its pipeline are modelled, and Inside draws it.</source>
        <translation>它仍会接受检查，缓存未命中和流水线照常模拟，也可以查看其内部。</translation>
    </message>
    <message>
        <source>It has no speed at %1: %2.</source>
        <translation>在 %1 下没有速度：%2。</translation>
    </message>
    <message>
        <source>How fast is it?</source>
        <translation>有多快？</translation>
    </message>
    <message>
        <source>measured, on one core</source>
        <translation>单核实测</translation>
    </message>
    <message>
        <source>measured where it is right</source>
        <translation>在算对的规模下实测</translation>
    </message>
    <message>
        <source>Chart of the tries</source>
        <translation>历次尝试的图表</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>练习 %1 / %2</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还剩 %1 条</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>第 %1 次</translation>
    </message>
    <message>
        <source>the original</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>the next rung to beat</source>
        <translation>下一个要超越的</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>That is %1 as fast as %2.</source>
        <translation>速度是“%2”的 %1。</translation>
    </message>
    <message>
        <source>That is %1 of the speed of %2.</source>
        <translation>速度只有“%2”的 %1。</translation>
    </message>
    <message>
        <source>That ties with %1.</source>
        <translation>与“%1”不相上下。</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Write a kernel of your own</source>
        <translation>写一个自己的内核</translation>
    </message>
    <message>
        <source>Save it, here with Ctrl+S or in any other editor, and within seconds you know:</source>
        <translation>在这里按 Ctrl+S，或在任何编辑器里保存，几秒之内就能知道：</translation>
    </message>
    <message>
        <source>Awkward sizes are tried, and one that fails is drawn and worked out.</source>
        <translation>用各种刁钻的规模来试；出错的例子会画出来，并逐项算给你看。</translation>
    </message>
    <message>
        <source>It is timed on this machine, beside the ladder and your earlier tries.</source>
        <translation>在本机上计时，并与阶梯以及你之前的尝试比较。</translation>
    </message>
    <message>
        <source>Models of the cache and the pipeline point to the lines that cost most.</source>
        <translation>缓存和流水线模型会指出代价最大的代码行。</translation>
    </message>
    <message>
        <source>Follow the course, from three loops to an outer product</source>
        <translation>跟着练习走：从三重循环到外积</translation>
    </message>
    <message>
        <source>Or go your own way</source>
        <translation>或者自由发挥</translation>
    </message>
    <message>
        <source>The Lab opens one file at a time, and %1 are named.</source>
        <translation>实验室一次只能打开一个文件，但给出了 %1 个。</translation>
    </message>
    <message>
        <source>%1 is no result file. &quot;gemmscope lab %1&quot; opens it in the Lab.</source>
        <translation>%1 不是结果文件。用“gemmscope lab %1”可在实验室中打开它。</translation>
    </message>
    <message>
        <source>Running %1 on the model, at %2…</source>
        <translation>正在模型上以 %2 运行 %1…</translation>
    </message>
    <message>
        <source>%1 is spread over many files. The Lab takes a copy of any rung.</source>
        <translation>%1 分散在许多文件中。阶梯中的任何一级都可以复制到实验室。</translation>
    </message>
    <message>
        <source>%1 has changed, and can no longer be timed.</source>
        <translation>%1 已改动，无法再计时。</translation>
    </message>
    <message>
        <source>All %1 files here</source>
        <translation>此处的全部 %1 个文件</translation>
    </message>
    <message>
        <source>It is for the type %1.</source>
        <translation>它适用于 %1 类型。</translation>
    </message>
    <message>
        <source>Add your files…</source>
        <translation>添加你的文件…</translation>
    </message>
    <message>
        <source>does not build</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>only on the model</source>
        <translation>只能在模型上运行</translation>
    </message>
    <message>
        <source>building %1…</source>
        <translation>正在编译 %1 个…</translation>
    </message>
    <message>
        <source>C or C++</source>
        <translation>C 或 C++</translation>
    </message>
    <message>
        <source>your own code</source>
        <translation>你自己的代码</translation>
    </message>
    <message>
        <source>It overwrote memory that is not its own.</source>
        <translation>它改写了不属于自己的内存。</translation>
    </message>
    <message>
        <source>It took more than %1 of memory.</source>
        <translation>它占用的内存超过了 %1。</translation>
    </message>
    <message>
        <source>It tried to start another process, which a kernel may not do.</source>
        <translation>它试图启动另一个进程，而内核不允许这样做。</translation>
    </message>
    <message>
        <source>its own buffers</source>
        <translation>它自己的缓冲区</translation>
    </message>
    <message>
        <source>It neither loads nor stores anything.</source>
        <translation>它既不加载也不存储任何数据。</translation>
    </message>
    <message>
        <source>In each 128 bits, lane %1 of %3&apos;s register multiplies the 4 lanes of %4&apos;s: %2 multiply-adds.</source>
        <translation>在每个 128 位中，%3 寄存器的第 %1 通道与 %4 的 4 个通道相乘：共 %2 次乘加。</translation>
    </message>
    <message>
        <source>Lane %1 of %3&apos;s register multiplies %2 lanes of %4&apos;s, with no broadcast needed.</source>
        <translation>%3 寄存器的第 %1 通道与 %4 的 %2 个通道相乘，无需广播。</translation>
    </message>
    <message>
        <source>The products are taken off the sums.</source>
        <translation>从累加和中减去这些乘积。</translation>
    </message>
    <message>
        <source>Only the first lane is multiplied, and the others are idle.</source>
        <translation>只有第一个通道做乘法，其余通道闲置。</translation>
    </message>
    <message>
        <source>In each 128 bits, the lanes are multiplied and their products added up.</source>
        <translation>在每个 128 位中，各通道分别相乘，再把乘积加在一起。</translation>
    </message>
    <message>
        <source>A gather loads each lane by itself. This is lane %1.</source>
        <translation>聚集加载（gather）逐个通道读取内存，这是第 %1 通道。</translation>
    </message>
    <message>
        <source>Loads %1 bytes, and deals their values out to %2 registers in turn.</source>
        <translation>加载 %1 个字节，并把其中的值轮流分给 %2 个寄存器。</translation>
    </message>
    <message>
        <source>Loads %1 bytes into a row of ZA.</source>
        <translation>把 %1 个字节加载到 ZA 的一行。</translation>
    </message>
    <message>
        <source>Loads %1 bytes into a column of ZA.</source>
        <translation>把 %1 个字节加载到 ZA 的一列。</translation>
    </message>
    <message>
        <source>Loads %1 bytes from the kernel&apos;s own memory.</source>
        <translation>从内核自己的内存中加载 %1 个字节。</translation>
    </message>
    <message>
        <source>A scatter stores each lane by itself. This is lane %1.</source>
        <translation>分散存储（scatter）逐个通道写入内存，这是第 %1 通道。</translation>
    </message>
    <message>
        <source>Every lane is switched off, so nothing is stored.</source>
        <translation>所有通道都已关闭，因此不存储任何内容。</translation>
    </message>
    <message>
        <source>Stores %1 bytes into the kernel&apos;s own memory.</source>
        <translation>把 %1 个字节存入内核自己的内存。</translation>
    </message>
    <message>
        <source>Stores %1 of %2 bytes: the other lanes are switched off.</source>
        <translation>只存储 %2 个字节中的 %1 个：其余通道被关闭。</translation>
    </message>
    <message>
        <source>Two values are added in each lane.</source>
        <translation>每个通道中的两个值相加。</translation>
    </message>
    <message>
        <source>In each lane, one value is taken off another.</source>
        <translation>每个通道中的两个值相减。</translation>
    </message>
    <message>
        <source>In each lane, one value is divided by another.</source>
        <translation>每个通道中的两个值相除。</translation>
    </message>
    <message>
        <source>Each lane takes the larger of two values.</source>
        <translation>每个通道取两个值中较大的一个。</translation>
    </message>
    <message>
        <source>Each lane takes the smaller of two values.</source>
        <translation>每个通道取两个值中较小的一个。</translation>
    </message>
    <message>
        <source>Each lane changes its sign.</source>
        <translation>每个通道取相反数。</translation>
    </message>
    <message>
        <source>Each lane loses its sign.</source>
        <translation>每个通道取绝对值。</translation>
    </message>
    <message>
        <source>The bits of each lane are shifted by %1.</source>
        <translation>每个通道移 %1 位。</translation>
    </message>
    <message>
        <source>Each lane is widened, and keeps its value.</source>
        <translation>每个通道被加宽，数值不变。</translation>
    </message>
    <message>
        <source>The lanes of one register are added up, which takes several steps.</source>
        <translation>把一个寄存器的各通道加在一起，这需要好几步。</translation>
    </message>
    <message>
        <source>Neighbouring lanes are added together.</source>
        <translation>相邻的通道两两相加。</translation>
    </message>
    <message>
        <source>Two registers are combined, bit by bit.</source>
        <translation>两个寄存器按位运算。</translation>
    </message>
    <message>
        <source>A predicate switches on the lanes that pass a comparison.</source>
        <translation>谓词开启比较结果为真的通道。</translation>
    </message>
    <message>
        <source>Takes the predicate of one vector out of that of a group.</source>
        <translation>从一组向量的谓词中取出其中一个向量的谓词。</translation>
    </message>
    <message>
        <source>Lane %1 of one predicate decides whether another is passed on, or switched off.</source>
        <translation>一个谓词的第 %1 通道决定另一个谓词是原样保留，还是全部关闭。</translation>
    </message>
    <message>
        <source>Counts the lanes that a predicate switches on.</source>
        <translation>统计谓词开启的通道数。</translation>
    </message>
    <message>
        <source>Tests a predicate, for a branch.</source>
        <translation>测试谓词，供分支判断。</translation>
    </message>
    <message>
        <source>Rows of ZA move into registers.</source>
        <translation>ZA 的几行移入寄存器。</translation>
    </message>
    <message>
        <source>ZA is read by columns, which transposes its rows.</source>
        <translation>按列读取 ZA，从而把它的行转置。</translation>
    </message>
    <message>
        <source>ZA is written by rows.</source>
        <translation>按行写入 ZA。</translation>
    </message>
    <message>
        <source>ZA is written by columns.</source>
        <translation>按列写入 ZA。</translation>
    </message>
    <message>
        <source>One value is copied to every lane.</source>
        <translation>把一个值复制到每个通道。</translation>
    </message>
    <message>
        <source>Lane %1 is copied to every lane.</source>
        <translation>把第 %1 通道复制到每个通道。</translation>
    </message>
    <message>
        <source>A part of the register is taken out.</source>
        <translation>取出寄存器的一部分。</translation>
    </message>
    <message>
        <source>A part of the register is replaced.</source>
        <translation>替换寄存器的一部分。</translation>
    </message>
    <message>
        <source>Each lane is chosen from one of two values.</source>
        <translation>每个通道从两个值中选取一个。</translation>
    </message>
    <message>
        <source>Sums in ZA are set to zero.</source>
        <translation>把 ZA 中的累加和清零。</translation>
    </message>
    <message>
        <source>Every lane is set to zero.</source>
        <translation>把每个通道清零。</translation>
    </message>
    <message>
        <source>This line needs a value that no step before it has made: plain C has worked it out, or it is left from earlier.</source>
        <translation>这一行需要的值不是前面的步骤产生的：它由普通 C 代码算出，或者是更早留下的。</translation>
    </message>
    <message>
        <source>Multiplies values that are not known to be one of A and one of B.</source>
        <translation>做一次乘法，但无法确定两个因子分别来自 A 和 B。</translation>
    </message>
    <message>
        <source>The copy keeps each row of A together.</source>
        <translation>副本中，A 的每一行仍连在一起。</translation>
    </message>
    <message>
        <source>The copy is transposed: each column of B lies together.</source>
        <translation>副本是转置的：B 的每一列连在一起。</translation>
    </message>
    <message>
        <source>It reads the copies that it has made of A and B.</source>
        <translation>它读取的是自己为 A 和 B 做的副本。</translation>
    </message>
    <message>
        <source>It reads the copy that it has made of %1, and %2 where it lies.</source>
        <translation>它读取自己为 %1 做的副本，%2 则就地读取。</translation>
    </message>
    <message>
        <source>%1 is too large for following a file of your own: each matrix may have as many elements as one of 4096×4096.</source>
        <translation>%1 太大，无法跟踪你自己的文件：每个矩阵的元素最多与 4096×4096 的矩阵一样多。</translation>
    </message>
    <message>
        <source>A file of your own is followed on one thread, in the form NN.</source>
        <translation>你自己的文件只能在单线程、NN 形式下跟踪。</translation>
    </message>
    <message>
        <source>pack %1</source>
        <translation>打包 %1</translation>
    </message>
    <message>
        <source>It copies %1×%2 of %3 into memory of its own.</source>
        <translation>它把 %3 的 %1×%2 复制到自己的内存里。</translation>
    </message>
    <message>
        <source>Nothing is multiplied in these steps.</source>
        <translation>这几步没有做乘法。</translation>
    </message>
    <message>
        <source>a sample of its steps</source>
        <translation>只取了部分步骤</translation>
    </message>
    <message>
        <source>Not modelled, and so not shown: %1.</source>
        <translation>模型中没有，因此不显示：%1。</translation>
    </message>
    <message>
        <source>A kernel cannot be built with -fsanitize. &quot;gemmscope check&quot; finds its accesses out of bounds.</source>
        <translation>内核不能用 -fsanitize 构建。越界访问可以用“gemmscope check”查出。</translation>
    </message>
    <message>
        <source>The model has no inline assembly: that runs only on its own CPU.</source>
        <translation>模型不支持内联汇编：内联汇编只能在对应的 CPU 上运行。</translation>
    </message>
    <message>
        <source>%1 names the compiler &quot;%2&quot;, which is not installed.</source>
        <translation>%1 指定的编译器“%2”没有安装。</translation>
    </message>
    <message>
        <source>Your kernel needs a %1 compiler, and none is installed. Install one with: %2</source>
        <translation>你的内核需要 %1 编译器，但本机没有安装。安装命令：%2</translation>
    </message>
    <message>
        <source>The compiler did not finish in %1.</source>
        <translation>编译器在 %1 内没有完成。</translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: 错误：%2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 警告：%2</translation>
    </message>
    <message>
        <source>Its functions are: %1.</source>
        <translation>其中的函数有：%1。</translation>
    </message>
    <message>
        <source>It defines neither gemm nor microkernel.</source>
        <translation>文件中既没有定义 gemm，也没有定义 microkernel。</translation>
    </message>
    <message>
        <source>Define &quot;%1&quot;, or else &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>请定义“%1”，或者定义“%2”和“%3”。</translation>
    </message>
    <message>
        <source>%1 is used, but defined nowhere.</source>
        <translation>用到了 %1，但找不到它的定义。</translation>
    </message>
    <message>
        <source>OpenMP needs --cflags=-fopenmp.</source>
        <translation>使用 OpenMP 需要加上 --cflags=-fopenmp。</translation>
    </message>
    <message>
        <source>If it is in a library, add that with --cflags.</source>
        <translation>如果它在某个库中，请用 --cflags 加上该库。</translation>
    </message>
    <message>
        <source>This function never ends: a } is missing.</source>
        <translation>这个函数没有结束：缺少一个 }。</translation>
    </message>
    <message>
        <source>A microkernel needs the size of its tile, such as &quot;%1&quot;.</source>
        <translation>微内核需要给出微块的大小，例如“%1”。</translation>
    </message>
    <message>
        <source>This function cannot be called as &quot;%1&quot;. Give it those parameters, outside any namespace or class.</source>
        <translation>无法按“%1”调用这个函数。请使用这些参数，并把它放在命名空间和类之外。</translation>
    </message>
    <message>
        <source>The compiler needs more memory or space than it is allowed.</source>
        <translation>编译器所需的内存或磁盘空间超出了限制。</translation>
    </message>
    <message>
        <source>The compiler failed.</source>
        <translation>编译器运行失败。</translation>
    </message>
    <message>
        <source>%1 does not compile.</source>
        <translation>%1 无法通过编译。</translation>
    </message>
    <message>
        <source>More errors: %1.</source>
        <translation>另有 %1 个错误。</translation>
    </message>
    <message>
        <source>It was compiled as C. For C++, end its name in .cpp.</source>
        <translation>此文件是按 C 编译的。若是 C++，请把扩展名改为 .cpp。</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this language, which picks the texts of the exercises.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>Each multiplication works on one number, where a vector could hold %1.</source>
        <translation>每次乘法只算一个数，而一个向量能装 %1 个。</translation>
    </message>
    <message>
        <source>Each multiplication works on %1 lanes, where a vector could hold %2.</source>
        <translation>每次乘法只用 %1 个通道，而一个向量能有 %2 个。</translation>
    </message>
    <message>
        <source>The loop&apos;s values do not all stay in registers: each turn puts %1 of them on the stack, so the multipliers are busy only %2 of the time.</source>
        <translation>循环中的值没能全部留在寄存器里：每一轮有 %1 个被存到栈上，所以乘法单元只有 %2 的时间在工作。</translation>
    </message>
    <message>
        <source>Line %1 causes %2 of the L1 misses</source>
        <translation>第 %1 行造成了 %2 的 L1 未命中</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>the rows of %1 lie %2 apart, so they crowd into a few of the cache&apos;s sets, and push each other out</source>
        <translation>%1 的各行相隔 %2，于是挤在缓存的少数几个组里，互相挤掉</translation>
    </message>
    <message>
        <source>it jumps from row to row of %1, and uses only %2 of the 64 bytes that each miss brings</source>
        <translation>它在 %1 的行与行之间跳跃，每次未命中取来的 64 字节只用了 %2 字节</translation>
    </message>
    <message>
        <source>%1 is fetched %2 times over, since each part is gone before it is needed again</source>
        <translation>%1 被反复取了 %2 遍，因为每一部分在再次用到之前就被挤掉了</translation>
    </message>
    <message>
        <source>Little that the models can see.</source>
        <translation>模型看不出明显的瓶颈。</translation>
    </message>
    <message>
        <source>modelled at %1, on %2</source>
        <translation>模型估算：%1，%2</translation>
    </message>
    <message>
        <source>Delete the next line to let the compiler vectorise.</source>
        <translation>删除下一行，编译器就可以自动向量化。</translation>
    </message>
    <message>
        <source>The tile %1 is out of range: MR and NR must be at least 1, and MR×NR at most %2.</source>
        <translation>微块 %1 超出范围：MR 和 NR 至少为 1，且 MR×NR 不得超过 %2。</translation>
    </message>
    <message>
        <source>MC, KC and NC must not be negative.</source>
        <translation>MC、KC 和 NC 不能为负数。</translation>
    </message>
    <message>
        <source>%1 was compiled, but cannot be loaded: %2. If programs may not run from %3, name another folder with TMPDIR.</source>
        <translation>%1 已编译，但无法加载：%2。如果 %3 中不允许运行程序，请用 TMPDIR 另选一个文件夹。</translation>
    </message>
    <message>
        <source>Your own kernel</source>
        <translation>你自己的内核</translation>
    </message>
    <message>
        <source>It has no speed here, and runs only on the model: %1.</source>
        <translation>它在本机只能在模型上运行，没有速度数据：%1。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a regular file.</source>
        <translation>无法读取 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2. Name another with TMPDIR.</source>
        <translation>无法在 %1 中创建文件夹：%2。请用 TMPDIR 另选一个。</translation>
    </message>
    <message>
        <source>Cannot write into %1: %2. Name another folder with TMPDIR.</source>
        <translation>无法写入 %1：%2。请用 TMPDIR 另选一个文件夹。</translation>
    </message>
    <message>
        <source>%1 is a whole gemm, so it is called once, and uses the other CPUs only through threads of its own, such as OpenMP&apos;s.</source>
        <translation>%1 是完整的 gemm，只会被调用一次；只有它自己启动线程（例如用 OpenMP），才会用到其他 CPU。</translation>
    </message>
    <message>
        <source>%1 takes matrices in rows, so a transposed one is copied for it, inside the time.</source>
        <translation>%1 只接受按行存放的矩阵，因此转置的矩阵会先复制一份，复制时间计入耗时。</translation>
    </message>
    <message>
        <source>%1 neither loads nor stores anything at %2, so there is nothing to show.</source>
        <translation>%1 在 %2 下既不加载也不存储，所以没有可显示的内容。</translation>
    </message>
    <message>
        <source>%1 cannot be followed at %2.</source>
        <translation>无法在 %2 下跟踪 %1。</translation>
    </message>
    <message>
        <source>%1 multiplies %2, so it cannot be run as %3. A file&apos;s type is that of its parameters, and a run has one type.</source>
        <translation>%1 计算的是 %2，不能按 %3 运行。文件的类型由其参数决定，而一次运行只能有一种类型。</translation>
    </message>
    <message>
        <source>%1 cannot be timed here: %2. &quot;gemmscope check&quot; and &quot;gemmscope explain&quot; run it on the model.</source>
        <translation>%1 无法在本机计时：%2。“gemmscope check”和“gemmscope explain”可以在模型上运行它。</translation>
    </message>
    <message>
        <source>a whole gemm cannot pack once</source>
        <translation>完整的 gemm 无法只打包一次</translation>
    </message>
    <message>
        <source>The kernel crashed, so it has no speed here.</source>
        <translation>该内核崩溃了，因此这里没有速度数据。</translation>
    </message>
    <message>
        <source>The kernel never finished, so it was stopped, and has no speed here.</source>
        <translation>该内核一直没有结束，已被终止，因此这里没有速度数据。</translation>
    </message>
    <message>
        <source>value %1 of the packed block of %2</source>
        <translation>%2 的打包缓存块中的第 %1 个值</translation>
    </message>
    <message>
        <source>the tile is only MR×NR = %1</source>
        <translation>微块只有 MR×NR = %1</translation>
    </message>
    <message>
        <source>that has only %1 values</source>
        <translation>其中只有 %1 个值</translation>
    </message>
    <message>
        <source>%2 has only k×%3 = %4 values when k is %1</source>
        <translation>当 k 为 %1 时，%2 只有 k×%3 = %4 个值</translation>
    </message>
    <message>
        <source>%1 starts at %2</source>
        <translation> %1 是从 %2 开始的</translation>
    </message>
    <message>
        <source>%1 is %2, and ends at %3</source>
        <translation> %1 的大小是 %2，到 %3 就结束了</translation>
    </message>
    <message>
        <source>%1 calls %2, which needs an address that is a multiple of %3 bytes.</source>
        <translation>%1调用了 %2，它要求地址是 %3 字节的整数倍。</translation>
    </message>
    <message>
        <source>It is given one in the kernel&apos;s own memory that is not.</source>
        <translation>传给它的地址位于内核自己的内存中，不满足这个要求。</translation>
    </message>
    <message>
        <source>That of %1 is not.</source>
        <translation>%1 的地址不满足这个要求。</translation>
    </message>
    <message>
        <source>%1 takes any address.</source>
        <translation>%1 可以接受任何地址。</translation>
    </message>
    <message>
        <source>The kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>%1 writes to %2, but A and B may only be read.</source>
        <translation>%1写入了 %2，但 A 和 B 只允许读取。</translation>
    </message>
    <message>
        <source>%1 reads %2, but %3.</source>
        <translation>%1读取了 %2，但是%3。</translation>
    </message>
    <message>
        <source>%1 writes to %2, but %3.</source>
        <translation>%1写入了 %2，但是%3。</translation>
    </message>
    <message>
        <source>%1 reaches %2, but %3.</source>
        <translation>%1访问了 %2，但是%3。</translation>
    </message>
    <message>
        <source>It takes %1 neighbouring values at once, from %2 on, where there is room for only %3.</source>
        <translation>它从 %2 开始一次访问 %1 个相邻的值，而那里只剩下 %3 个。</translation>
    </message>
    <message>
        <source>It crashed, dividing a whole number by zero.</source>
        <translation>它因整数除以零而崩溃。</translation>
    </message>
    <message>
        <source>It aborted, as a failed assert, an exception or a misuse of malloc does.</source>
        <translation>它被中止了；assert 失败、抛出异常或误用 malloc 都会这样。</translation>
    </message>
    <message>
        <source>It crashed, with a segmentation fault. Does it write past the end of an array of its own?</source>
        <translation>它因段错误而崩溃。是不是写到了自己某个数组的末尾之外？</translation>
    </message>
    <message>
        <source>It crashed at an instruction that this CPU lacks, or at a trap that the compiler has put in place of undefined code.</source>
        <translation>它崩溃了：遇到了这个 CPU 不支持的指令，或是编译器用来代替未定义行为的陷阱指令。</translation>
    </message>
    <message>
        <source>It crashed, using an address that is not its own. Is a pointer null, or an index far too large?</source>
        <translation>它因访问不属于自己的地址而崩溃。是不是有空指针，或者下标大得离谱？</translation>
    </message>
    <message>
        <source>It ran out of stack. Is a local array huge, or does a function call itself without end?</source>
        <translation>它耗尽了栈空间。是不是局部数组太大，或者函数在无休止地调用自己？</translation>
    </message>
    <message>
        <source>It ended the program, with status %1, and did not return.</source>
        <translation>它没有返回，而是以状态 %1 结束了程序。</translation>
    </message>
    <message>
        <source>It waited for something that did not come, and was stopped.</source>
        <translation>它一直在等待却没有等到，已被终止。</translation>
    </message>
    <message>
        <source>It did not finish in many times the time that this size needs, and was stopped. Is there an endless loop?</source>
        <translation>它用了这个规模所需时间的许多倍仍未结束，已被终止。是不是有死循环？</translation>
    </message>
    <message>
        <source>It was at %1.</source>
        <translation>当时它正执行到%1。</translation>
    </message>
    <message>
        <source>at the size %1</source>
        <translation>在规模 %1 下</translation>
    </message>
    <message>
        <source>at %1 of %2 sizes tried</source>
        <translation>在试过的 %2 个规模中的 %1 个下</translation>
    </message>
    <message>
        <source>at every size tried</source>
        <translation>在试过的每个规模下</translation>
    </message>
    <message>
        <source>whenever %1</source>
        <translation>只要 %1</translation>
    </message>
    <message>
        <source>%1, with the %2 tile</source>
        <translation>使用 %2 微块时，%1</translation>
    </message>
    <message>
        <source>%1, with vectors of %2 bits</source>
        <translation>向量为 %2 位时，%1</translation>
    </message>
    <message>
        <source>The call before had other values in the same matrices.</source>
        <translation>上一次调用用的是同样的矩阵，但数值不同。</translation>
    </message>
    <message>
        <source>The call before had smaller matrices.</source>
        <translation>上一次调用的矩阵较小。</translation>
    </message>
    <message>
        <source>The call before had larger matrices.</source>
        <translation>上一次调用的矩阵较大。</translation>
    </message>
    <message>
        <source>Does a static or global variable keep something from it?</source>
        <translation>是不是有静态变量或全局变量留下了上一次的内容？</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>Does a loop go one step too far, with &lt;= in place of &lt;?</source>
        <translation>是不是某个循环把 &lt; 写成了 &lt;=，多走了一步？</translation>
    </message>
    <message>
        <source>At %1, it also fails in another way.</source>
        <translation>在 %1 时，它还有另一种错误。</translation>
    </message>
    <message>
        <source>That was at %1.</source>
        <translation>此时 %1。</translation>
    </message>
    <message>
        <source>It is wrong with vectors of %1 bits, but not with %2. Does it assume how many lanes there are?</source>
        <translation>向量为 %1 位时它是错的，为 %2 位时却没有错。它是不是假定了通道的个数？</translation>
    </message>
    <message>
        <source>It is so slow that the other sizes were left out.</source>
        <translation>它太慢了，其余规模没有再试。</translation>
    </message>
    <message>
        <source>Each of its %1 tiles was tried.</source>
        <translation>它的 %1 种微块都已试过。</translation>
    </message>
    <message>
        <source>It is right with vectors of %1 bits.</source>
        <translation>向量为 %1 位时它都正确。</translation>
    </message>
    <message>
        <source>Right at all %1 sizes tried.</source>
        <translation>在试过的 %1 个规模下全部正确。</translation>
    </message>
    <message>
        <source>Right at the first call, but wrong at the second.</source>
        <translation>第一次调用正确，第二次却出错。</translation>
    </message>
    <message>
        <source>Right with whole numbers, but not with fractions.</source>
        <translation>对整数正确，对小数却不对。</translation>
    </message>
    <message>
        <source>Crashes %1.</source>
        <translation>%1，都会崩溃。</translation>
    </message>
    <message>
        <source>Hangs %1.</source>
        <translation>%1，都会卡住。</translation>
    </message>
    <message>
        <source>Fails %1.</source>
        <translation>%1，都会失败。</translation>
    </message>
    <message>
        <source>Wrong %1.</source>
        <translation>%1，都会出错。</translation>
    </message>
    <message>
        <source>This CPU lacks its instructions, so it was checked on gemmscope&apos;s model of them.</source>
        <translation>这个 CPU 没有它所用的指令，因此检查是在 gemmscope 的指令模型上进行的。</translation>
    </message>
    <message>
        <source>It has only the last %1 terms. A microkernel is called once for each block along K, so it must add to what c holds, and not replace it.</source>
        <translation>它只包含最后 %1 项。沿 K 方向每个缓存块都会调用一次微内核，所以必须累加到 c 原有的值上，而不能覆盖。</translation>
    </message>
    <message>
        <source>It has only the last term. Is each term stored with = in place of +=?</source>
        <translation>它只包含最后一项。是不是每一项都用 = 而不是 += 来存储？</translation>
    </message>
    <message>
        <source>It has only the last %1 terms. Is each part of the sum stored with = in place of +=?</source>
        <translation>它只包含最后 %1 项。是不是每个部分和都用 = 而不是 += 来存储？</translation>
    </message>
    <message>
        <source>The kernel reads %1 as if its rows were %2 = %3 values long, but they are %4 = %5 long.</source>
        <translation>内核读取 %1 时，把每行当成了 %2 = %3 个值，而实际上是 %4 = %5 个。</translation>
    </message>
    <message>
        <source>No sum of whole numbers like these gives that. It usually comes from a variable, an array or memory from malloc that was never given a value.</source>
        <translation>这样的整数相加不可能得出这个值。它通常来自未初始化的变量、数组或 malloc 得到的内存。</translation>
    </message>
    <message>
        <source>That is further off than a float&apos;s rounding can explain. Does a value pass through an int, or a narrower type?</source>
        <translation>这个偏差超出了 float 舍入误差的范围。是不是有值经过了 int 或更窄的类型？</translation>
    </message>
    <message>
        <source>None of the terms has been added to it.</source>
        <translation>一项也没有加上去。</translation>
    </message>
    <message>
        <source>It has only the first term.</source>
        <translation>它只包含第一项。</translation>
    </message>
    <message>
        <source>The last term is missing.</source>
        <translation>少了最后一项。</translation>
    </message>
    <message>
        <source>The last %1 terms are missing.</source>
        <translation>少了最后 %1 项。</translation>
    </message>
    <message>
        <source>The first term is missing.</source>
        <translation>少了第一项。</translation>
    </message>
    <message>
        <source>The whole sum has been added twice.</source>
        <translation>整个和被加了两次。</translation>
    </message>
    <message>
        <source>That is the first term, %1 times over. Do the addresses move on with each step along K?</source>
        <translation>这是第一项的 %1 倍。沿 K 方向每走一步，地址有没有跟着前进？</translation>
    </message>
    <message>
        <source>The last term has been added twice.</source>
        <translation>最后一项被加了两次。</translation>
    </message>
    <message>
        <source>It is too large by the value of %1. Is the sum set back to 0 for each element?</source>
        <translation>它恰好多出了 %1 的值。计算每个元素之前，累加和有没有清零？</translation>
    </message>
    <message>
        <source>It holds what belongs in %1.</source>
        <translation>这个值本应放在 %1。</translation>
    </message>
    <message>
        <source>The kernel reads B as if it were stored column after column. B[p, j] is b[p * n + j].</source>
        <translation>内核把 B 当成了按列存储。B[p, j] 应当是 b[p * n + j]。</translation>
    </message>
    <message>
        <source>The kernel reads A as if it were stored column after column. A[i, p] is a[i * k + p].</source>
        <translation>内核把 A 当成了按列存储。A[i, p] 应当是 a[i * k + p]。</translation>
    </message>
    <message>
        <source>the last row</source>
        <translation>最后一行</translation>
    </message>
    <message>
        <source>the last column</source>
        <translation>最后一列</translation>
    </message>
    <message>
        <source>the last %1 rows</source>
        <translation>最后 %1 行</translation>
    </message>
    <message>
        <source>the last %1 columns</source>
        <translation>最后 %1 列</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the first %1 rows</source>
        <translation>前 %1 行</translation>
    </message>
    <message>
        <source>the first %1 columns</source>
        <translation>前 %1 列</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Both are such as &quot;the last 3 columns&quot;.</extracomment>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <extracomment>Such as &quot;the first 8 columns of the first 4 rows&quot;.</extracomment>
        <translation>%1的%2</translation>
    </message>
    <message>
        <source>%1 was never written.</source>
        <translation>%1 从未被写入。</translation>
    </message>
    <message>
        <source>%1 is %2, as line %3 left it.</source>
        <translation>%1 是 %2，由第 %3 行最后写入。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 是 %2。</translation>
    </message>
    <message>
        <source>It should be %1.</source>
        <translation>它应当是 %1。</translation>
    </message>
    <message>
        <source>The other elements are right.</source>
        <translation>其余元素都正确。</translation>
    </message>
    <message>
        <source>All %1 elements are wrong.</source>
        <translation>全部 %1 个元素都是错的。</translation>
    </message>
    <message>
        <source>Only the first element is right.</source>
        <translation>只有第一个元素是对的。</translation>
    </message>
    <message>
        <source>%1 of %2 elements are wrong.</source>
        <translation>%2 个元素中有 %1 个是错的。</translation>
    </message>
    <message>
        <source>%1 of %2 elements are wrong, all in %3.</source>
        <translation>%2 个元素中有 %1 个是错的，都在%3。</translation>
    </message>
    <message>
        <source>%1 does not divide %2</source>
        <translation>%2 不能被 %1 整除</translation>
    </message>
    <message>
        <source>%1 divides %2</source>
        <translation>%2 能被 %1 整除</translation>
    </message>
    <message>
        <source> and </source>
        <extracomment>Between conditions that all hold.</extracomment>
        <translation> 且 </translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或者 %2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The last two of a list of numbers.</extracomment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>It wrote outside C.</source>
        <translation>它写到了 C 之外。</translation>
    </message>
    <message>
        <source>It wrote into %1, which it may only read.</source>
        <translation>它改写了只读的 %1。</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>它耗尽了内存。</translation>
    </message>
    <message>
        <source>%1 failed on the small tiles that are timed for a verdict.</source>
        <translation>为分析瓶颈而对小规模微块计时的过程中，%1 出错了。</translation>
    </message>
    <message>
        <source>%1 crashed or hung with %2.</source>
        <translation>%1 在参数为 %2 时崩溃或卡死。</translation>
    </message>
    <message>
        <source>%1 is a whole gemm, whose loops and blocks are its own, so there is nothing to tune. A file with only a microkernel can be tuned.</source>
        <translation>%1 是完整的 gemm，循环和缓存块都由它自己决定，因此没有可调优的参数。只含微内核的文件可以调优。</translation>
    </message>
    <message>
        <source>its own code</source>
        <translation>它自身的代码</translation>
    </message>
    <message>
        <source>The size of the matrices does not account for its time, so the cause lies in its own code.</source>
        <translation>矩阵的大小不足以解释它的耗时，原因在它自身的代码中。</translation>
    </message>
    <message>
        <source>The Lab and &quot;gemmscope explain&quot; show its cache misses and its pipeline.</source>
        <translation>实验室和“gemmscope explain”可以显示它的缓存未命中和流水线。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here. Name files after --kernel, with commas and no spaces between them.</source>
        <translation>这里不应出现“%1”。文件要写在 --kernel 之后，用逗号分隔，中间不留空格。</translation>
    </message>
    <message>
        <source>%1 of the files could not be checked.</source>
        <translation>有 %1 个文件未能检查。</translation>
    </message>
    <message>
        <source>Other sizes do not count here.</source>
        <translation>这道题不考其他规模。</translation>
    </message>
    <message>
        <source>It is modelled once it is right at a size worth timing.</source>
        <translation>等它在某个值得计时的规模下算对了，才会建模。</translation>
    </message>
    <message>
        <source>It is timed once it is right at a size worth timing.</source>
        <translation>等它在某个值得计时的规模下算对了，才会计时。</translation>
    </message>
    <message>
        <source>No loop that multiplies was found.</source>
        <translation>没有找到做乘法的循环。</translation>
    </message>
    <message>
        <source>No copy of A or B is read in these steps.</source>
        <translation>这几步没有读取 A 或 B 的副本。</translation>
    </message>
    <message>
        <source>It was compiled only for the model, which takes some code that a real compiler refuses. Compiling it for its own CPU needs clang 19 or later, and headers and options that suit that CPU.</source>
        <translation>它只针对模型编译过，而模型会接受一些真实编译器不接受的代码。要针对它自己的 CPU 编译，需要 clang 19 或更新的版本，以及适合该 CPU 的头文件和选项。</translation>
    </message>
    <message>
        <source>The compiler does not know %1. Check its spelling, and that its header is included.</source>
        <translation>编译器不认识 %1。请检查拼写，并确认已包含它的头文件。</translation>
    </message>
    <message>
        <source>It compiles for its own CPU. But this one cannot run it, so it must keep to what the model has.</source>
        <translation>它能针对自己的 CPU 通过编译。但本机 CPU 无法运行它，所以只能使用模型支持的功能。</translation>
    </message>
    <message>
        <source>This CPU cannot run it, so it must keep to what the model has.</source>
        <translation>本机 CPU 无法运行它，所以只能使用模型支持的功能。</translation>
    </message>
    <message>
        <source>%1 is not modelled.</source>
        <translation>模型不支持 %1。</translation>
    </message>
    <message>
        <source>%1 is misspelt, or not modelled.</source>
        <translation>%1 拼写有误，或者模型不支持它。</translation>
    </message>
    <message>
        <source>Building your kernel needs awk, and none is installed. Install one with: %1</source>
        <translation>构建你的内核需要 awk，但系统中没有安装。请用以下命令安装：%1</translation>
    </message>
    <message>
        <source>Those intrinsics need #include &lt;%1&gt; at the top of the file.</source>
        <translation>这些内建函数需要在文件开头写上 #include &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>each part of its own buffers is gone before it is needed again</source>
        <translation>它自己的缓冲区里，每一部分在再次用到之前就被挤掉了</translation>
    </message>
    <message>
        <source>Code outside this file causes %1 of the L1 misses</source>
        <translation>本文件之外的代码造成了 %1 的 L1 未命中</translation>
    </message>
    <message>
        <source>Beyond that, this CPU has vectors of %1 lanes, where these have %2.</source>
        <translation>此外，这颗 CPU 还有 %1 个通道的向量，而这里用的只有 %2 个。</translation>
    </message>
    <message>
        <source>modelled at %1, on %2 with the caches of %3</source>
        <translation>模型估算：%1，%2，缓存按 %3</translation>
    </message>
    <message>
        <source>It has written beyond a buffer of its own, into the memory of the check. Is the buffer large enough? malloc counts bytes, not floats.</source>
        <translation>它写到了自己的缓冲区之外，破坏了检查所用的内存。缓冲区够大吗？malloc 的单位是字节，不是 float。</translation>
    </message>
</context>
</TS>
