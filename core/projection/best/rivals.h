#pragma once

#include "projection/best/pooling.h"
#include "projection/world.h"

namespace hashmark {

/// What next season's roster says of a group's players: their team, and who else there wants the job and the ball.
///
/// A past season's roster holds only those who went on to play, and a July roster holds ninety. So that a model of the
/// one can read the other, nothing here counts heads, and each rival on a July roster is present only by his chance of
/// playing. Each such draw gives another row.
class Rivalry {
public:
    /// `standing` holds the pooled model's predictions for each row of the book. All must outlive this object.
    Rivalry(const World& world, const Careers& careers, const Casebook& book, const Matrix<float>& standing);

    /// Appends a row of inputs for each of the book's rows of `season` whose player is on the following roster, and
    /// returns those rows.
    std::vector<std::size_t> describe(int season, const Roster& roster, Random random, InputTable& table) const;

    /// The same for every season of a syllabus, with the rosters of those who played.
    struct Past {
        std::vector<std::size_t> rows;
        std::vector<float> weights;
        Matrix<float> inputs;
    };
    [[nodiscard]] Past describePast(const Syllabus& syllabus) const;

private:
    struct Unit;
    struct Cast;

    void addTeammates(int season, const Roster* roster, Cast& cast) const;
    void write(std::size_t row, const TeamCode& team, const Cast& next, const Cast& last, InputTable& table) const;
    [[nodiscard]] Cast castOf(int season, const Roster* roster, Random& random) const;

    const World& m_world;
    const Careers& m_careers;
    const Casebook& m_book;
    const Matrix<float>& m_standing;
    std::map<int, std::vector<std::size_t>> m_rowsBySeason;
};

/// For learning what predictions in these columns got wrong. The chances are left alone, since a past roster gives
/// away who played.
Lessons rosterLessons(const Rivalry::Past& past, const Casebook& book, const std::vector<Target>& targets,
                      const Matrix<float>& outcomes, const Matrix<float>& predictions);

} // namespace hashmark
