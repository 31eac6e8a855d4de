#include "ingest/demo/names.h"

#include "football/text.h"

namespace hashmark::demo {
namespace {

using Words = std::vector<std::string_view>;

const Words givenNames = split(
    "Aaron Abel Amari Andre Anton Beau Blake Boone Bram Cade Caleb Cedric Clay Colt Cyrus Dante Darius Dax Deon Dorian "
    "Drew Eli Emmett Enzo Ezra Felix Finn Gabe Grady Gus Hank Hollis Hugo Idris Isaiah Jace Jalen Jamal Jonah Jude Kai "
    "Keon Kofi Lamont Leon Levi Luca Mack Malik Marco Mateo Micah Miles Nate Nico Noel Omar Orion Otis Owen Pierce "
    "Quinn Rafael Reid Remy Rhett Rocco Rory Silas Sione Tariq Tate Teo Tevita Trent Troy Tyrell Vance Wade Xavier "
    "Zeke",
    " ");
const Words stems = split(
    "Alder Amber Arden Ashen Bellow Birch Bram Briar Calder Cinder Copper Corren Dallow Dray Dunmar Elder Ember Fallow "
    "Fenner Flint Galler Garnet Hallow Harrow Hazel Heron Iver Juniper Kestrel Kinder Larch Linden Lorren Maple Marrow "
    "Merrit Nettle Norren Oaken Orrel Pember Quarry Quill Raven Redder Rowan Sable Sorrel Tallow Tamar Thistle Umber "
    "Vander Varrow Wexel Willow Winter Wren Yarrow Zeller",
    " ");
const Words surnameEndings = split(
    "by cott croft dale den ford gate ham hart hurst ley low man mere mont more rick shaw son stead ton wick", " ");
const Words townEndings = {"field", "port", " Falls", " Bay", " Ridge", "haven", " City", " Springs"};
const Words mascots = split("Anvils Archers Badgers Barons Bison Comets Condors Coyotes Cyclones Drakes Foxes Gales "
                            "Herons Hornets Lynx Mammoths Mariners Marshals Miners Monarchs Moose Otters Owls Pilots "
                            "Pioneers Rangers Riveters Sentinels Stags Vipers Voyagers Wolves",
                            " ");

std::string anyOf(const Words& words, Random& random) {
    return std::string(words[random.below(words.size())]);
}

} // namespace

std::string Names::person() {
    constexpr int maxTries = 20;
    std::string name;
    for (int tries = 0; tries < maxTries && (name.empty() || !m_used.insert(name).second); ++tries) {
        name = anyOf(givenNames, m_random) + " ";
        name += anyOf(stems, m_random);
        name += anyOf(surnameEndings, m_random);
    }
    return name;
}

std::string Names::town() {
    const std::string stem = anyOf(stems, m_random);
    return stem + anyOf(townEndings, m_random);
}

std::string Names::college() {
    const std::string stem = anyOf(stems, m_random);
    return stem + (m_random.chance(0.5) ? " State" : " Tech");
}

TeamName Names::team() {
    const std::size_t round = m_teams / mascots.size();
    const std::string suffix = round > 0 ? std::to_string(round + 1) : "";
    while (true) {
        const std::string home = town();
        // No NFL code has four letters.
        const TeamCode code = upperAscii(home.substr(0, 4)) + suffix;
        if (m_used.insert(code).second) {
            return {code, home + " " + std::string(mascots[m_teams++ % mascots.size()])};
        }
    }
}

} // namespace hashmark::demo
