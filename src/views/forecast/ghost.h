#pragma once

#include "core/odds/distribution.h"
#include "views/charts/plot.h"

#include <QCoreApplication>

namespace grownups {

/// A forecast without the what-ifs, as the charts and their tables show it.
class Ghost
{
    Q_DECLARE_TR_FUNCTIONS(Ghost)

public:
    /// The unedited odds, or none if they differ from the edited ones by no more than rounding.
    static Distribution of(const Distribution& unedited, const Distribution& edited);
    static Plot::Line line(QList<QPointF> points);
    static text::Table::Column column();
    /// A further line for the pointer's card.
    static QString note(const QString& figure);
};

} // namespace grownups
