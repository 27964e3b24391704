#pragma once

#include "core/lessons/lesson.h"
#include "document/document.h"
#include "text/tables/table.h"
#include "views/export/picture.h"
#include "views/widgets/translation.h"

namespace grownups {

class ChartCard;

/// On a page an exhibit has its own switches. Anywhere else it is the picture alone.
enum class Venue : std::uint8_t { Page, Slide };

enum class Zoom : std::uint8_t { In, Out, ActualSize, FitAll };

/// What a slide tells its picture.
struct Staging {
    EnumSet<Control> controls;
    bool hidesAnswer = false;
};

Staging stagingOf(const Slide& slide, bool answerIsHidden);

/// An exhibit that has been made for one document.
struct ExhibitView {
    /// A chart, with the table that its plot carries.
    static ExhibitView ofChart(ChartCard* chart);

    QWidget* widget = nullptr;
    /// What the picture shows, in rows. It is asked for only while the picture is current.
    std::function<text::Table()> table;
    /// Optional: what is exported in place of the widget as it stands, with its own title.
    std::function<Picture()> poster;
    std::function<void(Zoom)> zoom; ///< Optional.
    /// Optional: adapts the picture to a slide.
    std::function<void(const Staging&)> stage;
    /// Optional: the size at which nothing has to be scrolled.
    std::function<QSize()> wholeSize;
    bool isChart = false;
};

/// One picture with its controls and its table.
struct Exhibit {
    /// What it is about, which decides a picture's title and the controls that a slide may have.
    enum class Topic : std::uint8_t {
        Monster,
        Game,
        SeveralGames,
        Colony,
        Farm,
        OneGremlin,
        Theft
    };

    enum class Content : std::uint8_t {
        Picture,
        PictureWithAnswer, ///< Staging can hide the part of it that answers a question.
        PictureAndTable,
        Table, ///< Paper has all its rows, in place of as many as its widget shows.
    };

    bool isOfGremlins() const
    {
        return topic == Topic::Colony || topic == Topic::Farm || topic == Topic::OneGremlin
               || topic == Topic::Theft;
    }
    bool suits(Control control) const;
    /// A new slide of it, with those of its usual controls that would move something.
    Slide slideOf(const Scenario& scenario, const ViewState& view) const;

    ExhibitId id{};
    Phrase title;
    Topic topic = Topic::Monster;
    EnumSet<Control> usualControls;
    std::function<ExhibitView(Document&, Venue)> make;
    Content content = Content::Picture;
    PageId page{}; ///< `allExhibits` fills it in.
};

using Exhibits = std::vector<Exhibit>;

/// The one list that tabs, slides, export and "Read as Tables" take from, in the pages' order.
const Exhibits& allExhibits();
const Exhibit& exhibitOf(ExhibitId id);
QString titleOf(PageId page);

} // namespace grownups
