#include "football/schools.h"

#include "football/text.h"

#include <map>

namespace hashmark {
namespace {

using Spellings = std::map<std::string_view, std::string_view>;

std::string lettersOf(std::string_view text) {
    std::string letters(text);
    replaceAll(letters, "\u00e9", "e");
    return squeezed(letters);
}

} // namespace

std::string schoolKey(std::string_view name) {
    // clang-format off
    static const Spellings others{
        {"alabamabirmingham", "uab"}, {"alabirmingham", "uab"}, {"appstate", "appalachianstate"},
        {"bostoncol", "bostoncollege"}, {"bowlinggreenstate", "bowlinggreen"}, {"brighamyoung", "byu"},
        {"centralflorida", "ucf"}, {"uconn", "connecticut"}, {"fiu", "floridainternational"},
        {"louisianalafayette", "louisiana"}, {"lalafayette", "louisiana"}, {"louisianastate", "lsu"},
        {"ulmonroe", "louisianamonroe"}, {"lamonroe", "louisianamonroe"}, {"umass", "massachusetts"},
        {"miamifl", "miami"}, {"miamiohio", "miamioh"}, {"middletennesseestate", "middletennessee"},
        {"middletennstate", "middletennessee"}, {"mississippi", "olemiss"}, {"nevadalasvegas", "unlv"},
        {"northcarolinastate", "ncstate"}, {"pitt", "pittsburgh"}, {"samhoustonstate", "samhouston"},
        {"southerncalifornia", "usc"}, {"southernmethodist", "smu"}, {"southernmississippi", "southernmiss"},
        {"texaschristian", "tcu"}, {"texaselpaso", "utep"}, {"texassanantonio", "utsa"},
        {"utsanantonio", "utsa"}, {"westmichigan", "westernmichigan"}, {"eastmichigan", "easternmichigan"}};
    // clang-format on
    std::string key = lettersOf(name);
    if (const std::string lower = lowerAscii(name); lower.ends_with(" st.") || lower.ends_with(" st")) {
        key += "ate";
    }
    const auto found = others.find(key);
    return found != others.end() ? std::string(found->second) : key;
}

std::string conferenceName(std::string_view text) {
    // clang-format off
    static const Spellings names{
        {"acc", "ACC"}, {"sec", "SEC"}, {"bigten", "Big Ten"}, {"big12", "Big 12"}, {"bigeast", "Big East"},
        {"pac10", "Pac-10"}, {"pac12", "Pac-12"}, {"sunbelt", "Sun Belt"}, {"other", otherConference},
        {"aac", "American Athletic"}, {"american", "American Athletic"}, {"americanathletic", "American Athletic"},
        {"cusa", "Conference USA"}, {"conferenceusa", "Conference USA"},
        {"mac", "Mid-American"}, {"midamerican", "Mid-American"},
        {"mwc", "Mountain West"}, {"mountainwest", "Mountain West"},
        {"wac", "Western Athletic"}, {"westernathletic", "Western Athletic"},
        {"ind", "FBS Independents"}, {"fbsindependents", "FBS Independents"}};
    // clang-format on
    const auto found = names.find(lettersOf(text));
    return std::string(found != names.end() ? found->second : text);
}

} // namespace hashmark
