#pragma once

#include "football/college.h"

namespace hashmark {

/// Makes a `College` one player's season at a time, since their rows all at once would take five times its memory.
class CollegeBuilder {
public:
    /// `tables` must outlive this object. Its `seasons` are not read.
    explicit CollegeBuilder(const CollegeTables& tables);

    /// In key order.
    void add(const CollegeSeasonRecord& row);
    College finish() &&;

private:
    void closeCareer();

    const CollegeTables& m_tables;
    College m_college;
    /// He whose rows are being added, and his seasons so far.
    std::vector<CollegePlayerRecord>::const_iterator m_player;
    std::vector<CollegeSeason> m_seasons;
};

College buildCollege(const CollegeTables& tables);

} // namespace hashmark
