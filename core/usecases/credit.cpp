#include "usecases/credit.h"

#include "football/text.h"

#include <QDate>
#include <QLocale>

#include <algorithm>

namespace hashmark {
namespace {

std::string publisherOf(Source source) {
    if (source == Source::HashmarkTable) {
        return "imported tables";
    }
    const bool isOpen = source == Source::Nflverse || source == Source::SnapCounts || source == Source::Sportsdataverse;
    return std::string(sourceTitles.at(static_cast<std::size_t>(source))) + (isOpen ? " (CC BY 4.0)" : "");
}

} // namespace

Credit::Credit(const Dataset& data)
    : isFictional(data.isFictional()),
      line("Made with Hashmark on " + QLocale::c().toString(QDate::currentDate(), "d MMMM yyyy").toStdString() + ".") {
    std::vector<std::string> publishers;
    for (const Import& import : data.imports) {
        if (std::string name = publisherOf(import.source); !name.empty() && !std::ranges::contains(publishers, name)) {
            publishers.push_back(std::move(name));
        }
    }
    if (isFictional) {
        line += " Demo league: every player, team and figure is fictional.";
    } else if (!publishers.empty()) {
        line += " Data: " + joinAsProse(publishers) + ".";
    }
}

} // namespace hashmark
