#include "app/sheets/sheets.h"
#include "core/request/parse.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

// 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on.
Index nextRoundValue(Index value, bool up, Index least, Index most) {
    Index below = least;
    for (Index each = 1; each <= most;
         each += std::max<Index>(Index(std::bit_floor(std::size_t(each))) / 2, 1)) {
        if (each > value)
            return up ? each : below;
        below = each < value ? each : below;
    }
    return up ? most : below;
}

QList<Choice> stepper(Shell& shell, const QString& name, std::optional<Index>& setting, Index usual,
                      const Changed& changed) {
    const bool isPrefetch = name == "prefetch";
    const Index least = isPrefetch ? 0 : 1;
    const Index most = isPrefetch ? largestPrefetch : largestDimension;
    const Index value = setting.value_or(usual);
    const auto set = [&setting, changed](Index chosen) {
        setting = chosen;
        changed();
    };
    const QString label = isPrefetch ? Text::tr("prefetch") : name;
    return {{.text = "−",
             .action = [=] { set(nextRoundValue(value, false, least, most)); },
             .spoken = Text::tr("Less %1").arg(label)},
            {QString::number(value),
             [=, &shell] {
        pushKeypad(shell, label, {},
                   [=](const QString& text) { set(parseWhole(label, text, least, most)); });
    }, setting ? Choice::Chosen : Choice::Faded, label},
            {.text = "+", .action = [=] {
        set(nextRoundValue(value, true, least, most));
    }, .spoken = Text::tr("More %1").arg(label)}};
}

} // namespace

void pushKeypad(Shell& shell, const QString& hint, const QStringList& keys,
                std::function<void(const QString&)> accept) {
    const auto typed = std::make_shared<QString>();
    const auto type = [typed](const QString& key) {
        if (key == "\b")
            typed->chop(typed->endsWith("..") ? 2 : 1);
        else if (typed->size() < 40 && key.front().isPrint())
            *typed += key;
    };
    const auto finish = [&shell, typed, accept = std::move(accept)] {
        accept(*typed);
        shell.sheet().back();
    };
    shell.sheet().push([=] {
        const auto keysFor = [&](const QStringList& labels) {
            QList<Choice> row;
            for (const QString& label : labels)
                row << Choice{label, [=] { type(label); }};
            return row;
        };
        const QList<Choice> last{
            {.text = "⌫", .action = [=] { type("\b"); }, .spoken = Text::tr("Delete")},
            {Text::tr("OK"), finish, Choice::Primary}};
        return SheetContents{.title = typed->isEmpty() ? hint : *typed + "▏",
                             .rows = {{keysFor({"1", "2", "3", "4", "5"})},
                                      {keysFor({"6", "7", "8", "9", "0"})},
                                      {keysFor(keys) + last}},
                             .accept = finish,
                             .type = type};
    });
}

QString sizesText(const QList<NamedShape>& shapes) {
    if (shapes.size() == 1)
        return shapeText(shapes.front().shape);
    return isSweep(shapes)
               ? QString("%1 … %2").arg(shapes.front().shape.m).arg(shapes.back().shape.m)
               : Text::tr("%1 shapes").arg(shapes.size());
}

QList<Choice> sizeChoices(Shell& shell, const QStringList& presets,
                          const QList<NamedShape>& current,
                          const std::function<void(const QList<NamedShape>&)>& choose) {
    QList<Choice> choices;
    for (const QString& preset : presets) {
        const QList<NamedShape> shapes = parseSizes(preset);
        choices << Choice{sizesText(shapes), [=] { choose(shapes); },
                          Choice::chosenIf(shapes == current)};
    }
    const bool sweeps = presets.front().contains("..");
    const bool isPreset = std::ranges::count(choices, Choice::Chosen, &Choice::style) > 0 ||
                          !current.front().name.isEmpty();
    const auto enter = [=, &shell] {
        pushKeypad(shell,
                   sweeps ? Text::tr("512, 100×37×512 (M×N×K), 64..1024 or 248..264:1")
                          : Text::tr("512, or 100×37×512 (M×N×K)"),
                   sweeps ? QStringList{"×", "..", ":"} : QStringList{"×"},
                   [=](const QString& text) {
            const QList<NamedShape> shapes = parseSizes(text);
            if (!sweeps && shapes.size() > 1)
                throw Refusal(Text::tr("Enter one size."));
            choose(shapes);
        });
    };
    return choices << Choice{.text = Text::tr("Other…"),
                             .action = enter,
                             .style = Choice::chosenIf(!isPreset),
                             .note = isPreset ? QString() : sizesText(current)};
}

QList<Choice> typeChoices(ElementType current, const std::function<void(ElementType)>& choose) {
    const QString notes[] = {Text::tr("32-bit floats"), Text::tr("unsigned bytes"),
                             Text::tr("signed bytes")};
    static_assert(std::extent_v<decltype(notes)> == std::size(formats));
    QList<Choice> choices;
    for (const Format& format : formats)
        choices << Choice{.text = qs(format.name),
                          .action = [=, type = format.type] { choose(type); },
                          .style = Choice::chosenIf(format.type == current),
                          .note = notes[std::size_t(format.type)]};
    return choices;
}

QList<SheetRow> blockRows(Shell& shell, Tuning& tuning, const Plan& plan, const Changed& changed) {
    const auto reset = [&tuning, changed] {
        tuning = {.tile = tuning.tile};
        changed();
    };
    return {{stepper(shell, "mc", tuning.mc, plan.blocking.mc, changed) +
             stepper(shell, "kc", tuning.kc, plan.blocking.kc, changed)},
            {stepper(shell, "nc", tuning.nc, plan.blocking.nc, changed) +
             stepper(shell, "prefetch", tuning.prefetch, plan.prefetch, changed)},
            {{{Text::tr("Back to the defaults"), reset}}}};
}

QList<Choice> tileChoices(Tuning& tuning, const std::vector<TileShape>& tiles,
                          const Changed& changed) {
    const auto choice = [&](const QString& text, std::optional<TileShape> tile) {
        return Choice{text, [&tuning, tile, changed] {
            tuning.tile = tile;
            changed();
        }, Choice::chosenIf(tuning.tile == tile)};
    };
    QList<Choice> choices{choice(Text::tr("default"), {})};
    for (const TileShape tile : tiles)
        choices << choice(tileText(tile), tile);
    return choices;
}

Sheet::Source pointSheet(Shell& shell, const Result& result) {
    return [&shell, result] {
        SheetContents contents{QStringList{result.name(), shapeText(result.problem.shape),
                                           result.problem.name.left(60)}
                                   .join("  "),
                               {{{}, 0, result.details()}}};
        const Kernel* kernel = findKernel(result.kernel.toStdString(), result.type);
        if (kernel == nullptr || kernel->role() == Role::Foreign)
            return contents;
        const auto look = [&shell, result, kernel] {
            // With the blocks that it really ran with, which another machine may have chosen.
            Subject subject{.kernel = kernel,
                            .shape = result.problem.shape,
                            .tuning = result.tuning,
                            .threads = std::min(result.threads, Watch::watchedThreads)};
            if (const std::optional<PlanSummary>& plan = result.plan)
                subject.tuning =
                    applicable({plan->blocking.mc, plan->blocking.kc, plan->blocking.nc, plan->tile,
                                std::min(plan->prefetch, largestPrefetch)},
                               *kernel, subject.target());
            shell.showInside(subject, View::Tiles);
        };
        contents.rows.prepend({{{Text::tr("Look inside"), look, Choice::Primary}}});
        return contents;
    };
}

} // namespace gemmscope
