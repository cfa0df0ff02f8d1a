#include "core/inside/scene_json.h"

#include "core/lab/user_kernel.h"
#include "core/results/result_file.h"
#include "core/text/text.h"

#include <QJsonArray>

namespace gemmscope {
namespace {

QJsonValue cellToJson(const std::optional<Cell>& cell) {
    return cell ? QJsonArray{qint64(cell->row), qint64(cell->column)} : QJsonValue();
}

QJsonObject boxToJson(const Box& box) {
    const auto range = [](Range each) {
        return QJsonArray{qint64(each.begin), qint64(each.end())};
    };
    return {{"rows", range(box.rows())},
            {"columns", range(box.columns())},
            {"depth", range(box.depth())}};
}

QJsonObject tilesToJson(const TilesScene& scene) {
    const Moment& moment = scene.cursors.front();
    QJsonArray fits;
    for (const Fit& fit : scene.fits)
        fits << QJsonObject{{"name", fit.level},
                            {"bytes", qint64(fit.bytes)},
                            {"capacity", qint64(fit.capacity)},
                            {"fits", fit.fits()}};
    return {{"block_of_b", boxToJson(moment.blockOfB)},
            {"block_of_a", boxToJson(moment.blockOfA)},
            {"tile", boxToJson(moment.tile)},
            {"levels", fits},
            {"caption", scene.caption()}};
}

// A block can have a million elements, which as QJsonValues would take 400 MB.
QByteArray bufferText(const Block& block) {
    constexpr Index mostElements = 2'000'000;
    const Index size = block.packed ? block.size() : 0;
    if (size > mostElements)
        throw Refusal(Text::tr("A packed block has %1 elements, but JSON lists at most %2. Choose "
                               "smaller blocks with --tile.")
                          .arg(size)
                          .arg(mostElements));
    QByteArray text = "[";
    for (Index offset = 0; offset < size; ++offset) {
        const std::optional<Cell> cell = block.cellAtOffset(offset);
        text += offset > 0 ? "," : "";
        text += cell ? '[' + QByteArray::number(cell->row) + ',' +
                           QByteArray::number(cell->column) + ']'
                     : "null";
    }
    return text.append(']');
}

QJsonObject packingToJson(const PackingScene& scene) {
    QJsonObject json{{"caption", scene.caption()}};
    for (const auto& [key, side] : {std::pair(QString("a"), scene.a), {"b", scene.b}}) {
        const PanelLayout& layout = side.block.layout;
        json[key + "_layout"] = side.block.packed
                                    ? QJsonObject{{"width", qint64(layout.width)},
                                                  {"group", qint64(layout.group)},
                                                  {"depth", qint64(layout.paddedDepth())},
                                                  {"written", qint64(side.written.count)}}
                                    : QJsonValue();
    }
    return json;
}

QJsonObject registersToJson(const RegistersScene& scene, const Moment& moment) {
    const auto list = [](const QList<RegisterView>& views) {
        QJsonArray registers;
        for (const RegisterView& view : views) {
            QJsonArray values;
            QJsonArray cells;
            for (const Lane& lane : view.lanes) {
                values << lane.value;
                cells << cellToJson(lane.cell);
            }
            registers << QJsonObject{
                {"name", view.name},
                {"variable", view.variable.isEmpty() ? QJsonValue() : view.variable},
                {"values", values},
                {"elements", cells}};
        }
        return registers;
    };
    const Mix& mix = scene.mix;
    return {{"instruction", scene.assembly},
            {"caption", scene.meaning},
            {"piece", boxToJson(moment.piece)},
            {"source", QJsonObject{{"file", qs(scene.source.file)}, {"line", scene.source.line}}},
            {"a", list(scene.a)},
            {"b", list(scene.b)},
            {scene.inZa ? "za" : "sums", list(scene.sums)},
            {"registers_in_use", scene.inUse},
            {"mix", QJsonObject{{"loads", qint64(mix.loads)},
                                {"multiplies", qint64(mix.multiplies)},
                                {"stores", qint64(mix.stores)},
                                {"others", qint64(mix.others)},
                                {"operations_per_byte", mix.operationsPerByte()}}}};
}

QJsonObject cacheToJson(const InsideScene& scene) {
    const CacheCounts& counts = scene.counts;
    QJsonArray levels;
    for (const LevelCounts& level : counts.levels)
        levels << QJsonObject{{"name", level.name},         {"accesses", level.accesses},
                              {"misses", level.misses()},   {"cold", level.cold},
                              {"capacity", level.capacity}, {"conflict", level.conflict}};
    QJsonArray lines;
    for (const LineCounts& line : counts.lines)
        lines << QJsonObject{{"file", line.file},
                             {"line", line.line},
                             {"accesses", line.accesses},
                             {"misses", line.misses},
                             {"conflict", std::round(line.tally.conflicts)}};
    QJsonObject owners;
    for (std::size_t owner = 0; const char* name : {"a", "b", "c", "own"})
        owners[name] = std::round(counts.l1.missesOf[owner++]);
    QJsonArray sets;
    for (const int misses : scene.cache ? scene.cache->missesOfSet : QList<int>())
        sets << misses;
    return {{"levels", levels},
            {"lines", lines},
            {"l1_misses_in", owners},
            {"sampled", counts.sampled},
            {"recent_l1_misses_by_set", sets},
            {"caption", counts.caption()}};
}

QJsonObject codeToJson(const InsideScene& scene) {
    const Kernel& kernel = *scene.tiles.plan.kernel;
    const SourceFile file = SourceFile::of(qs(kernel.code.file), kernel, scene.subject.user.get());
    QJsonArray newLines;
    for (qsizetype at = 0; at < file.lines.size(); ++at) {
        if (file.lines[at].isNew)
            newLines << qint64(at + 1);
    }
    QJsonArray instructions;
    QJsonArray sources;
    for (const MachineScene::Line& line : scene.machine.lines) {
        instructions << line.instruction.text;
        sources << QJsonObject{{"file", line.instruction.file}, {"line", line.instruction.line}};
    }
    const QString& compiler = scene.machine.compiler;
    return {{"file", file.name},
            {"text", sourceText(file.name, scene.subject.user.get())},
            {"new_lines", newLines},
            {"source", QJsonObject{{"file", scene.source.file.name}, {"line", scene.source.line}}},
            {"machine_code", instructions},
            {"machine_code_sources", sources},
            {"compiler", compiler.isEmpty() ? QJsonValue() : compiler},
            {"caption", scene.machine.caption}};
}

QJsonObject pipelineToJson(const Pipeline& pipeline) {
    return {{"cycles_per_step", pipeline.cyclesPerStep},
            {"busy", pipeline.busy},
            {"limit", nameOf(pipeline.limit)},
            {"core", pipeline.core},
            {"basis", pipeline.basis},
            {"caption", pipeline.caption}};
}

QJsonObject membersOf(const InsideScene& scene, View view) {
    switch (view) {
    case View::Source:
    case View::MachineCode:
    case View::Code: return codeToJson(scene);
    case View::Registers: return registersToJson(scene.registers, scene.moment);
    case View::Pipeline: return pipelineToJson(scene.pipeline);
    case View::Tiles: return tilesToJson(scene.tiles);
    case View::Packing: return packingToJson(scene.packing);
    case View::Cache: return cacheToJson(scene);
    case View::All: break;
    }
    QJsonObject all{{"caption", scene.captionOf(view)}};
    for (const View part :
         {View::Code, View::Registers, View::Pipeline, View::Tiles, View::Packing, View::Cache})
        all[viewNames()[int(part)]] = membersOf(scene, part);
    return all;
}

} // namespace

QByteArray toJsonText(const InsideScene& scene, View view) {
    const Subject& subject = scene.subject;
    QJsonObject json = membersOf(scene, view);
    const QJsonObject common{
        {"model", true},
        {"view", viewNames()[int(view)]},
        {"kernel", qs(subject.kernel->name)},
        {"type", typeName(subject.kernel->type())},
        {"m", qint64(subject.shape.m)},
        {"n", qint64(subject.shape.n)},
        {"k", qint64(subject.shape.k)},
        {"board", subject.board->id},
        {"plan", toJson(PlanSummary::of(scene.tiles.plan))},
        {"step", qint64(scene.moment.step)},
        {"steps", qint64(scene.steps)},
        {"phase", QStringList{"pack-b", "pack-a", "multiply"}[int(scene.moment.phase)]}};
    for (const QString& key : common.keys())
        json[key] = common[key];
    if (subject.user != nullptr) {
        json["steps_sampled"] = scene.isSampled;
        json["unmodelled"] = QJsonArray::fromStringList(subject.user->unmodelled());
    }

    QByteArray text = toJsonText(json);
    if (view == View::Packing) {
        text.insert(1, bufferText(scene.packing.b.block).prepend("\n    \"b\": ").append(','));
        text.insert(1, bufferText(scene.packing.a.block).prepend("\n    \"a\": ").append(','));
    }
    return text;
}

} // namespace gemmscope
