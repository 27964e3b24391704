#include "app/launch.h"

#include "io/arguments.h"
#include "text/fill.h"

namespace grownups {

using namespace Qt::StringLiterals;

Launch::Launch(const QStringList& arguments)
{
    m_parser.setApplicationDescription(tr("Shows how NetHack's monsters grow up."));
    m_parser.addOptions({
        {u"game"_s, text::fill(tr("The game: %1."), io::Arguments::choices<GameId>().join(u", ")),
         u"ID"_s},
        {u"monster"_s, tr("The species to show."), u"NAME"_s},
        {u"page"_s,
         text::fill(tr("The page to show: %1."), io::Arguments::choices<Page>().join(u", ")),
         u"PAGE"_s},
        {u"export"_s, tr("Write the page as a PNG picture, and exit. Needs no display."),
         u"PICTURE"_s},
        {{u"h"_s, u"help"_s}, tr("Show this help.")},
        {u"version"_s, tr("Show the version.")},
    });
    if (!m_parser.parse(arguments)) {
        throw io::InputError(m_parser.errorText());
    }
    if (const QStringList extra = m_parser.positionalArguments(); !extra.isEmpty()) {
        throw io::InputError(
            text::fill(tr("Unexpected argument \"%1\". See --help."), extra.front()));
    }
}

bool Launch::isHeadless(const QStringList& arguments)
{
    return std::ranges::any_of(arguments, [](const QString& argument) {
        return QStringList{u"-h"_s, u"--help"_s, u"--version"_s, u"--export"_s}.contains(
            argument.section(u'=', 0, 0));
    });
}

std::optional<QString> Launch::reply() const
{
    if (m_parser.isSet(u"help"_s)) {
        return m_parser.helpText();
    }
    if (m_parser.isSet(u"version"_s)) {
        return u"grownups %1\n"_s.arg(QCoreApplication::applicationVersion());
    }
    return std::nullopt;
}

std::optional<QString> Launch::picturePath() const
{
    return m_parser.isSet(u"export"_s) ? std::optional(m_parser.value(u"export"_s)) : std::nullopt;
}

std::unique_ptr<Document> Launch::openDocument(const Catalog& catalog) const
{
    const GameId game = m_parser.isSet(u"game"_s)
                            ? io::Arguments::game(u"--game"_s, m_parser.value(u"game"_s))
                            : GameId::NetHack500;
    auto document = std::make_unique<Document>(catalog, game);
    if (m_parser.isSet(u"monster"_s)) {
        const NamedSpecies species = io::Arguments::species(
            u"--monster"_s, m_parser.value(u"monster"_s), document->results().world());
        document->preview(species.id, species.sex);
    }
    if (m_parser.isSet(u"page"_s)) {
        const auto page = io::Arguments::choice<Page>(u"--page"_s, m_parser.value(u"page"_s));
        document->look([page](ViewState& view) { view.page = page; });
    }
    return document;
}

} // namespace grownups
