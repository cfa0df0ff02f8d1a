#include "core/explain/packing_scene.h"
#include "core/explain/registers_scene.h"
#include "core/explain/tiles_scene.h"
#include "core/explain/views.h"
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

QJsonObject tilesToJson(const Timeline& timeline, const Moment& moment) {
    const TilesScene scene = TilesScene::of(timeline.plan(), timeline.caches(), {moment});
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
    const Index size = block.packed ? block.layout.size() : 0;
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

QJsonObject packingToJson(const Timeline& timeline, const Moment& moment) {
    const PackingScene scene = PackingScene::of(timeline, moment);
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

QJsonObject registersToJson(const Timeline& timeline, const Moment& moment) {
    const RegistersScene scene = RegistersScene::of(timeline, moment);
    const auto list = [](const QList<RegisterView>& views) {
        QJsonArray registers;
        for (const RegisterView& view : views) {
            QJsonArray values;
            QJsonArray cells;
            for (const Lane& lane : view.lanes) {
                values << lane.value;
                cells << cellToJson(lane.cell);
            }
            registers << QJsonObject{{"name", view.name}, {"values", values}, {"elements", cells}};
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

QJsonObject cacheToJson(const Timeline& timeline, const Moment& moment) {
    const CacheCounts counts = CacheCounts::of(timeline.subject());
    QJsonArray levels;
    for (const LevelCounts& level : counts.levels)
        levels << QJsonObject{{"name", level.name},         {"accesses", level.accesses},
                              {"misses", level.misses()},   {"cold", level.cold},
                              {"capacity", level.capacity}, {"conflict", level.conflict}};
    QJsonArray sets;
    for (const int misses : CacheScene::of(timeline, moment).missesOfSet)
        sets << misses;
    return {{"levels", levels},
            {"sampled", counts.sampled},
            {"recent_l1_misses_by_set", sets},
            {"caption", counts.caption()}};
}

} // namespace

QByteArray toJsonText(const Timeline& timeline, View view, Index step) {
    constexpr std::array makers{tilesToJson, packingToJson, registersToJson, cacheToJson};
    const Moment moment = timeline.steps().at(step);
    const Subject& subject = timeline.subject();
    QJsonObject json = makers[std::size_t(view)](timeline, moment);
    const QJsonObject common{
        {"model", true},
        {"view", viewNames()[int(view)]},
        {"kernel", qs(subject.kernel->name)},
        {"type", typeName(subject.kernel->type())},
        {"m", qint64(subject.shape.m)},
        {"n", qint64(subject.shape.n)},
        {"k", qint64(subject.shape.k)},
        {"board", subject.board->id},
        {"plan", toJson(PlanSummary::of(timeline.plan()))},
        {"step", qint64(moment.step)},
        {"steps", qint64(timeline.steps().count())},
        {"phase", QStringList{"pack-b", "pack-a", "multiply"}[int(moment.phase)]}};
    for (const QString& key : common.keys())
        json[key] = common[key];
    QByteArray text = toJsonText(json);
    for (const MatrixName matrix : {MatrixName::B, MatrixName::A}) {
        if (view == View::Packing) {
            const QByteArray key = matrix == MatrixName::A ? "a" : "b";
            text.insert(1, bufferText(Block::of(matrix, timeline.plan(), moment))
                               .prepend("\n    \"" + key + "\": ")
                               .append(','));
        }
    }
    return text;
}

} // namespace gemmscope
