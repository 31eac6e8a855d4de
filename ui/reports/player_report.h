#pragma once

#include "ui/reports/report.h"
#include "usecases/player_card.h"

namespace hashmark {

/// His card on one page, charting `stat` or else his most telling statistic.
Report playerReport(const CardSubject& subject, std::optional<Stat> stat = {});

} // namespace hashmark
