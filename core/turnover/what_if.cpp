#include "turnover/what_if.h"

#include "turnover/breakdown.h"

namespace hashmark {
namespace {

constexpr std::size_t typicalGames = 48;
constexpr std::size_t stockPlays = 120;

bool isNear(int a, int b, int reach) {
    return std::abs(a - b) <= reach;
}

bool sameDownAndDistance(const Situation& real, const Situation& wanted) {
    return real.down == wanted.down && isNear(real.toGo, wanted.toGo, wanted.toGo / 4);
}

/// The latest real plays of one call, moved to the wanted situation.
std::vector<Situation> restaged(const PlayBook& book, const Situation& wanted, bool isPass) {
    std::vector<Situation> situations;
    for (const bool isStrict : {true, false}) {
        for (auto snap = book.snaps.rbegin(); snap != book.snaps.rend() && situations.size() < stockPlays; ++snap) {
            if (snap->isPass == isPass && (!isStrict || sameDownAndDistance(snap->situation, wanted))) {
                Situation& s = situations.emplace_back(snap->situation);
                s.down = wanted.down, s.toGo = wanted.toGo, s.toGoal = wanted.toGoal;
                s.quarter = wanted.quarter, s.clock = wanted.clock, s.lead = wanted.lead;
                constexpr int secondsPerDrive = 165;
                s.drive = static_cast<std::int8_t>(1 + (900 * s.quarter - s.clock) / secondsPerDrive);
                s.driveYards = static_cast<std::int8_t>(std::min<int>(s.driveYards, 99 - s.toGoal));
            }
        }
        if (!situations.empty()) {
            break;
        }
    }
    return situations;
}

} // namespace

TypicalGame::TypicalGame(const PlayBook& book, const RiskModel& model, const FormTracker& form)
    : m_model(model), m_form(form), m_games(std::min(typicalGames, book.games.size())) {
    std::ranges::transform(std::span(book.snaps).subspan(book.games[book.games.size() - m_games].firstSnap),
                           std::back_inserter(m_situations), &Snap::situation);
    m_scores = model.score(m_situations);
    m_usual = model.assess(m_scores, std::vector(m_situations.size(), form.average()));
}

MatchupRisk TypicalGame::assess(TeamNumber offence, PersonNumber quarterback, TeamNumber defence) const {
    std::vector<Form> forms(m_situations.size());
    std::ranges::transform(m_situations, forms.begin(), [&](const Situation& situation) {
        return m_form.formOf(offence, quarterback, defence, situation);
    });
    const std::vector<Risk> risks = m_model.assess(m_scores, forms);

    const Breakdown& downs = breakdowns().front();
    MatchupRisk result{.byDown = std::vector<Risk>(downs.kinds.size())};
    std::vector<std::array<float, 2>> weights(downs.kinds.size(), {1e-9F, 1e-9F});
    for (std::size_t i = 0; i < risks.size(); ++i) {
        result.giveaways += risks[i].overall() / static_cast<double>(2 * m_games);
        result.usualGiveaways += m_usual[i].overall() / static_cast<double>(2 * m_games);
        const std::size_t kind = downs.kindOf(m_situations[i]);
        for (const std::size_t call : {0U, 1U}) {
            // A running mean, weighted by how likely the call is there.
            const float weight = call == 1 ? risks[i].passChance : 1 - risks[i].passChance;
            const float share = weight / (weights[kind][call] += weight);
            Risk& mean = result.byDown[kind];
            mean.ifCalled[call] = std::lerp(mean.ifCalled[call], risks[i].ifCalled[call], share);
            mean.baseline[call] = std::lerp(mean.baseline[call], m_usual[i].ifCalled[call], share);
        }
    }
    return result;
}

std::array<CallOutlook, 2> assessSituation(const PlayBook& book, const LatestModels& models, const Form& league,
                                           const Situation& situation) {
    std::array<CallOutlook, 2> outlooks;
    for (const std::size_t call : {0U, 1U}) {
        const std::vector<Situation> situations = restaged(book, situation, call == 1);
        const SituationModel::Explanation why = models.risk.giveaways(call == 1).explain(situations);
        CallOutlook& outlook = outlooks[call];
        for (const float logOdds : models.conversion[call].logOdds(situations)) {
            outlook.conversion += logistic(logOdds) / static_cast<double>(situations.size());
        }
        double logOdds = logit(league.leagueRisk[call]) + why.usual;
        outlook.usualRisk = logistic(logOdds);
        for (std::size_t cause = 0; cause < why.causes.size(); ++cause) {
            logOdds += why.causes[cause];
            outlook.factors[cause] = std::exp(why.causes[cause]);
        }
        outlook.risk = logistic(logOdds);
    }
    return outlooks;
}

std::vector<SnapNumber> similarSnaps(const PlayBook& book, const Situation& situation) {
    std::vector<SnapNumber> numbers;
    for (SnapNumber number = 0; number < book.snaps.size(); ++number) {
        const Situation& real = book.snaps[number].situation;
        if (sameDownAndDistance(real, situation) && isNear(real.toGoal, situation.toGoal, 10) &&
            isNear(real.lead, situation.lead, 4) && real.quarter == situation.quarter &&
            isNear(real.clock, situation.clock, 30 + situation.secondsLeftInHalf() / 2)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace hashmark
