#include "projection/best/kindred.h"
#include "projection/best/rivals.h"
#include "projection/mayfield.h"

namespace hashmark {
namespace {

constexpr std::size_t drawsOfAJulyRoster = 16;

class BestForecaster {
public:
    BestForecaster(const GroupModel& model, const GroupView& view, const Task& task)
        : m_model(model), m_view(view), m_task(task), m_careers(view.careers),
          m_book(view.world.league, view.world.teams, m_careers),
          m_columns{model.stats.size(), model.settings.horizons},
          m_blend{*model.pooled, model.best, m_careers, m_book, m_columns}, m_standing(m_blend.pooledHeldOut()),
          m_expected(m_blend.heldOut(m_standing)), m_outcomes(outcomesOf(m_careers, m_book, m_columns, model.through)),
          m_kindred(m_careers, m_book, m_columns, m_expected, m_outcomes, model.settings, Random(model.seed), task) {}

    void serve(std::vector<Subject>& subjects, const Roster& roster) const {
        std::vector<std::size_t> rows;
        std::vector<std::size_t> activeRows;
        for (const Subject& subject : subjects) {
            rows.push_back(
                static_cast<std::size_t>(std::ranges::lower_bound(m_book.years, subject.year) - m_book.years.begin()));
            if (!subject.retired) {
                activeRows.push_back(rows.back());
            }
        }
        const std::vector<std::vector<Match>> neighbours = m_kindred.nearest(rows);
        const Segments traits = m_kindred.traits();
        const std::vector<float> typical(traits.traits.size(), 0.5F);
        const ComparableFinder finder(m_view.world.league, m_careers, traits, typical);
        const std::vector<Kindred::Remainder> later = m_kindred.laterCareers(m_model.through);
        const Matrix<float> corrections = rosterCorrections(roster);

        Matrix<float> inputs = m_book.inputs.selectRows(activeRows);
        const Matrix<float> plain = m_blend.predict(inputs);
        const Matrix<float> onAnyTeam = m_blend.predict(madeUsual(inputs, m_book.teamColumns));
        const Matrix<float> atAnyAge = m_blend.predict(madeUsual(inputs, m_book.ageColumns));
        for (std::size_t i = 0, active = 0; i < subjects.size(); ++i) {
            m_task.throwIfCancelled();
            Forecast& forecast = subjects[i].forecast;
            const CareerYear& basis = m_careers.lastPlayed(subjects[i].year);
            forecast.basisSeason = basis.season;
            forecast.window = std::min(m_model.settings.window, basis.yearsBefore + 1);
            forecast.comparables = finder.find(rows[i], neighbours[i]);
            forecast.hasCloseMatch = !neighbours[i].empty() && neighbours[i].front().score >= m_model.best.looseMatch;
            if (subjects[i].retired) {
                continue;
            }
            if (const auto place = roster.places.find(forecast.player); place != roster.places.end()) {
                forecast.team = place->second.team;
            }
            forecast.isUnsigned = roster.isPreseason && forecast.team.empty();
            std::vector<float> prediction(m_columns.count());
            std::ranges::transform(plain.row(active), corrections.row(rows[i]), prediction.begin(), std::plus());
            const std::vector<float> withRoster = prediction;
            m_kindred.correct(neighbours[i], prediction);
            const bool knowsRivals = !forecast.team.empty() && !roster.isPreseason && !m_model.best.rosters.empty();
            forecast.seasons = seasonsOf(m_view, m_columns, prediction,
                                         knowsRivals ? m_model.best.rosterCalibrations : m_model.calibrations,
                                         forecast.team.empty() ? basis.line->team.text() : forecast.team);
            addFate(forecast, prediction, m_kindred.remainder(prediction, neighbours[i], later));
            addReasons(forecast, *basis.line, {withRoster, onAnyTeam.row(active), atAnyAge.row(active)});
            ++active;
        }
    }

private:
    /// Sets these columns to their mean among the seasons that the model learned from.
    Matrix<float>& madeUsual(Matrix<float>& inputs, ColumnRange range) const {
        for (std::size_t row = 0; row < inputs.rows(); ++row) {
            for (std::size_t column = range.first; column < range.last; ++column) {
                inputs(row, column) = m_model.best.careers.inputScale().mean(column);
            }
        }
        return inputs;
    }

    /// A row for each of the book's, and zero for anyone who is not on the roster.
    [[nodiscard]] Matrix<float> rosterCorrections(const Roster& roster) const {
        Matrix<float> sums(m_book.years.size(), m_columns.count());
        const Rivalry rivalry(m_view.world, m_careers, m_book, m_standing);
        const std::size_t draws = roster.isPreseason ? drawsOfAJulyRoster : 1;
        for (std::size_t draw = 0; draw < draws && !roster.places.empty() && !m_model.best.rosters.empty(); ++draw) {
            m_task.throwIfCancelled();
            InputTable table;
            const std::vector<std::size_t> rows =
                rivalry.describe(m_view.world.season, roster, Random(m_model.seed).fork(draw), table);
            if (rows.empty()) {
                break;
            }
            Matrix<float> own = m_model.best.rosters.predict(table.matrix());
            blendWithPooled(m_careers, m_columns, m_model.best.slopes, m_model.pooled->rosters.predict(table.matrix()),
                            own);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                std::ranges::transform(sums.row(rows[i]), own.row(i), sums.row(rows[i]).begin(),
                                       [&](float sum, float value) { return sum + value / static_cast<float>(draws); });
            }
        }
        if (roster.isPreseason) {
            removeDrift(sums);
        }
        return sums;
    }

    /// A July roster lacks those who will be signed when a starter is hurt, so everyone on it looks safer than he is.
    /// It may move work between players, but not add to the group's total.
    void removeDrift(Matrix<float>& corrections) const {
        for (std::size_t column = 0; column < corrections.columns(); ++column) {
            float added = 0;
            float total = std::numeric_limits<float>::min();
            for (std::size_t row = 0; row < corrections.rows(); ++row) {
                const float plays = corrections(row, column) != 0 ? m_expected(row, m_columns.plays(1)) : 0;
                added += plays * corrections(row, column);
                total += plays * std::abs(m_expected(row, column));
            }
            for (std::size_t row = 0; row < corrections.rows(); ++row) {
                corrections(row, column) -=
                    corrections(row, column) != 0 ? std::abs(m_expected(row, column)) * added / total : 0;
            }
        }
    }

    void addFate(Forecast& forecast, std::span<const float> prediction, Kindred::Remainder remainder) const {
        using enum OutcomeColumns::Event;
        if (forecast.seasons.empty()) {
            return;
        }
        const float plays = forecast.seasons.front().playChance;
        const float hasValue = m_careers.columnOf("av"_stat) ? 1 : missing;
        const float breakout = std::min(prediction[m_columns.event(Breakout)], plays);
        forecast.fate = {hasValue * breakout, hasValue * std::min(prediction[m_columns.event(Decline)], 1 - breakout),
                         std::min(prediction[m_columns.event(Leaves)], 1 - plays), remainder[0], remainder[1]};
    }

    /// `steps` are his prediction, then without what is his team's, then also without what is his age's.
    void addReasons(Forecast& forecast, const PlayerSeason& last,
                    const std::array<std::span<const float>, 3>& steps) const {
        if (forecast.seasons.empty()) {
            return;
        }
        const SeasonForecast& next = forecast.seasons.front();
        const StatLine factors = m_view.translation.factors(last.team, next.season);
        const auto stepOf = [&](std::size_t step, Stat stat) {
            const std::optional<std::size_t> column = m_careers.columnOf(stat);
            return column ? std::max(steps.at(step)[*column], 0.0F) / factors[stat] : 0;
        };
        // A start holds about as much of the work as four appearances from the bench.
        const float timeBefore = last.stats["games"_stat] + 3 * std::fmax(last.stats["games_started"_stat], 0.0F);
        const float timeAhead = stepOf(2, "games"_stat) + 3 * stepOf(2, "games_started"_stat);
        for (const StatForecast& line : next.stats) {
            const float before = last.stats[line.stat];
            if (!isKnown(before + timeBefore) || timeBefore <= 0) {
                continue;
            }
            const float team = stepOf(0, line.stat) - stepOf(1, line.stat);
            const float age = stepOf(1, line.stat) - stepOf(2, line.stat);
            const float rest = line.mean - before - team - age;
            float role = info(line.stat).kind == StatKind::Games ? rest : 0;
            role = info(line.stat).hasPerGame() ? before * (std::min(timeAhead / timeBefore, 4.0F) - 1) : role;
            forecast.reasons.push_back({line.stat, before, {role, rest - role, age, team}});
        }
    }

    const GroupModel& m_model;
    const GroupView& m_view;
    const Task& m_task;
    const Careers& m_careers;
    Casebook m_book;
    OutcomeColumns m_columns;
    Blend m_blend;
    Matrix<float> m_standing, m_expected, m_outcomes;
    Kindred m_kindred;
};

} // namespace

void forecastBest(const GroupModel& model, const GroupView& view, const Roster& roster, std::vector<Subject>& subjects,
                  const Task& task) {
    BestForecaster(model, view, task).serve(subjects, roster);
}

} // namespace hashmark
