#include "projection/best/kindred.h"

namespace hashmark {
namespace {

struct Axis {
    const Matrix<float>* table;
    std::size_t column;
    float weight;
};

std::vector<Axis> axesOf(const Careers& careers, const Casebook& book, OutcomeColumns columns,
                         const Matrix<float>& expected) {
    std::vector<Axis> axes{{&expected, columns.plays(1), 0.7F}, {&expected, columns.plays(columns.horizons), 1}};
    const auto addInput = [&](const std::string& name, float weight) {
        if (const auto found = std::ranges::find(book.names, name); found != book.names.end()) {
            axes.push_back({&book.inputs, static_cast<std::size_t>(found - book.names.begin()), weight});
        }
    };
    for (std::size_t i = 0; i < careers.stats.size(); ++i) {
        const Stat stat = careers.stats[i];
        const bool isMain = stat == headlineStats(careers.group).front();
        if (isCentral(stat, careers.group)) {
            axes.push_back({&expected, columns.stat(1, i), isMain ? 1 : 0.5F});
            addInput(std::string(info(stat).noun) + ", last season", isMain ? 0.7F : 0.3F);
            addInput(std::string(info(stat).noun) + ", the season before", isMain ? 0.5F : 0.15F);
        } else if (stat == "kick_ret_yds"_stat || stat == "punt_ret_yds"_stat) {
            axes.push_back({&expected, columns.stat(1, i), 0.3F});
        }
    }
    for (const auto& [name, weight] : {std::pair{"age", 1.2F},
                                       {"experience", 0.9F},
                                       {"missed the season", 5},
                                       {"draft slot", 0.25F},
                                       {"height", 0.2F},
                                       {"weight", 0.3F}}) {
        addInput(name, weight);
    }
    return axes;
}

} // namespace

Kindred::Kindred(const Careers& careers, const Casebook& book, OutcomeColumns columns, const Matrix<float>& expected,
                 const Matrix<float>& outcomes, const ProjectionSettings& settings, Random random, const Task& task)
    : m_careers(careers), m_book(book), m_columns(columns), m_expected(expected), m_outcomes(outcomes),
      m_settings(settings), m_random(random), m_task(task) {
    const std::vector<Axis> axes = axesOf(careers, book, columns, expected);
    Matrix<float> raw(book.years.size(), axes.size());
    for (std::size_t row = 0; row < raw.rows(); ++row) {
        std::ranges::transform(axes, raw.row(row).begin(),
                               [&](const Axis& axis) { return (*axis.table)(row, axis.column); });
        if (isKnown(outcomes(row, columns.plays(1)))) {
            m_poolRows.push_back(row);
        }
    }
    m_points = {Standardiser(raw.selectRows(m_poolRows)).apply(raw), book.owners, std::vector<float>(raw.rows())};
    for (std::size_t row = 0; row < raw.rows(); ++row) {
        for (std::size_t i = 0; i < axes.size(); ++i) {
            float& value = m_points.coordinates(row, i);
            m_points.uncertainty[row] += isKnown(value) ? 0 : axes[i].weight * axes[i].weight;
            value = isKnown(value) ? value * axes[i].weight : 0;
        }
    }
    m_pool = m_points.selectRows(m_poolRows);
}

NeighbourLists Kindred::search(const Points& queries, bool isExact) const {
    const std::size_t k = m_settings.neighboursFor(m_careers.group, 1);
    return findNeighbours(m_pool, queries, k, isExact ? 0 : static_cast<std::size_t>(m_settings.hashTables), m_random,
                          m_task);
}

double Kindred::recallOn(std::span<const std::size_t> rows) const {
    const Points queries = m_points.selectRows(rows);
    return m_settings.hashTables > 0 ? recall(search(queries, false), search(queries, true)) : 1;
}

std::vector<std::vector<Match>> Kindred::nearest(std::span<const std::size_t> rows) const {
    const Points queries = m_points.selectRows(rows);
    const std::vector<float> usual = meanDistances(m_pool, queries);
    std::vector<std::vector<Match>> matches;
    for (const std::vector<Neighbour>& found : search(queries, false)) {
        const float scale = usual[matches.size()];
        std::ranges::transform(found, std::back_inserter(matches.emplace_back()), [&](const Neighbour& neighbour) {
            return Match{m_poolRows[neighbour.row],
                         100 * std::max(1 - std::sqrt(std::max(neighbour.squaredDistance, 0.0F) / scale), 0.0F)};
        });
    }
    return matches;
}

void Kindred::correct(const std::vector<Match>& neighbours, std::span<float> prediction) const {
    // As if this many more had done exactly what was expected.
    constexpr float priorNeighbours = 200;
    for (std::size_t column = 0; column < m_columns.event(OutcomeColumns::Event::Breakout); ++column) {
        float surprise = 0;
        float count = priorNeighbours;
        for (const Match& neighbour : neighbours) {
            if (const float outcome = m_outcomes(neighbour.row, column); isKnown(outcome)) {
                surprise += outcome - m_expected(neighbour.row, column);
                ++count;
            }
        }
        prediction[column] += surprise / count;
    }
}

Kindred::Remainder Kindred::remainder(std::span<const float> prediction, const std::vector<Match>& neighbours,
                                      std::span<const Remainder> later) const {
    const std::optional<std::size_t> value = m_careers.columnOf("av"_stat);
    Remainder sum{0, value ? 0 : missing};
    for (int horizon = 1; horizon <= m_columns.horizons; ++horizon) {
        const float chance = std::clamp(prediction[m_columns.plays(horizon)], 0.0F, 1.0F);
        sum[0] += chance;
        sum[1] += value ? chance * std::max(prediction[m_columns.stat(horizon, *value)], 0.0F) : 0;
    }
    for (std::size_t part = 0; part < sum.size(); ++part) {
        Moments rest;
        for (const Match& neighbour : neighbours) {
            if (isKnown(later[neighbour.row][part])) {
                rest.add(later[neighbour.row][part]);
            }
        }
        sum[part] += static_cast<float>(rest.mean());
    }
    return sum;
}

std::vector<Kindred::Remainder> Kindred::laterCareers(int through) const {
    constexpr int rounds = 6;
    std::vector<std::size_t> unfinished;
    for (std::size_t row = 0; row < m_book.years.size(); ++row) {
        if (m_careers.years[m_book.years[row]].season == through) {
            unfinished.push_back(row);
        }
    }
    const std::vector<std::vector<Match>> neighbours = nearest(unfinished);
    std::vector<Remainder> later(m_book.years.size(), {missing, missing});
    for (int round = 0; round < rounds; ++round) {
        std::map<std::uint32_t, Remainder> stillToCome;
        for (std::size_t i = 0; i < unfinished.size(); ++i) {
            stillToCome[m_careers.years[m_book.years[unfinished[i]]].player] =
                remainder(m_expected.row(unfinished[i]), neighbours[i], later);
        }
        for (const std::size_t row : m_poolRows) {
            const CareerYear& year = m_careers.years[m_book.years[row]];
            if (year.season + m_columns.horizons > through) {
                continue;
            }
            later[row] = stillToCome.contains(year.player) ? stillToCome.at(year.player) : Remainder{};
            for (int ahead = m_columns.horizons + 1; ahead <= std::min(through - year.season, 25); ++ahead) {
                if (const std::optional<std::size_t> played = m_careers.playedAfter(m_book.years[row], ahead)) {
                    later[row] = {later[row][0] + 1,
                                  later[row][1] + std::fmax(m_careers.years[*played].line->stats["av"_stat], 0.0F)};
                }
            }
        }
    }
    return later;
}

Segments Kindred::traits() const {
    using enum Trait::Kind;
    std::vector<std::pair<Trait, std::string>> wanted{
        {{Age}, "age"}, {{DraftSlot}, "draft slot"}, {{Height}, "height"}, {{Weight}, "weight"}, {{Speed}, "forty"}};
    for (const Stat stat : m_careers.stats) {
        wanted.emplace_back(Trait{Statistic, stat}, std::string(info(stat).noun) + ", recent seasons");
    }
    const Matrix<float> blank(m_book.years.size(), wanted.size());
    Segments segments{m_book.years, {blank, blank}, {}};
    for (const auto& [trait, name] : wanted) {
        const auto source = static_cast<std::size_t>(std::ranges::find(m_book.names, name) - m_book.names.begin());
        const PercentileScale scale(select(m_book.inputs.column(source), m_poolRows));
        for (std::size_t row = 0; row < blank.rows(); ++row) {
            const float rank = scale(m_book.inputs(row, source));
            (isKnown(rank) ? segments.features.values : segments.features.variances)(row, segments.traits.size()) =
                isKnown(rank) ? rank : 1;
        }
        segments.traits.push_back(trait);
    }
    return segments;
}

} // namespace hashmark
