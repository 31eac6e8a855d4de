#include "ingest/demo/match.h"

#include "ingest/demo/play_log.h"

namespace hashmark::demo {
namespace {

constexpr int halfSeconds = 1800;

class Match {
public:
    Match(const Lineup& home, const Lineup& away, double stadium, Random& random, GamePlays* log)
        : m_sides{&home, &away}, m_stadium(stadium), m_random(random), m_log(log) {
        for (TeamLine& line : m_lines) {
            std::ranges::fill(line.values(), 0.0F);
        }
    }

    std::array<TeamLine, 2> play() {
        for (const std::size_t half : {0U, 1U}) {
            m_offence = half;
            m_secondsLeft = half == 0 ? 2 * halfSeconds : halfSeconds;
            kickOff();
            for (const int end = m_secondsLeft - halfSeconds; m_secondsLeft > end;) {
                snap();
                m_log.add(m_play);
                m_secondsLeft -= 8 + static_cast<int>(m_random.below(37));
            }
        }
        return m_lines;
    }

private:
    [[nodiscard]] const Lineup& offence() const { return *m_sides[m_offence]; }
    [[nodiscard]] const Lineup& defence() const { return *m_sides[1 - m_offence]; }
    [[nodiscard]] float lead() const {
        return m_lines[m_offence][TeamStat::Points] - m_lines[1 - m_offence][TeamStat::Points];
    }
    [[nodiscard]] bool isChasing() const { return m_secondsLeft < 420 && lead() < 0; }
    void note(PlayKind kind, int yards, const Athlete* carrier) {
        m_play.kind = kind;
        m_play.yards = static_cast<std::int16_t>(yards);
        m_play.carrier = m_log.numberOf(carrier);
        m_play.passer = m_log.numberOf(m_play.isPass() ? offence().quarterback : nullptr);
    }
    void credit(TeamStat stat, int amount = 1) { m_lines[m_offence][stat] += static_cast<float>(amount); }
    static void credit(Athlete& player, Stat stat, int amount = 1) { player.stats[stat] += static_cast<float>(amount); }
    /// A skewed number of yards: usually near `typical`, now and then far more.
    int yards(double typical, double spread) {
        return static_cast<int>(typical * std::exp(m_random.normal(0, spread)));
    }

    void changePossession(int toGoal) {
        m_offence = 1 - m_offence;
        m_toGoal = toGoal >= 100 ? 80 : std::max(toGoal, 1);
        m_down = 1;
        m_toGo = std::min(10, m_toGoal);
        credit(TeamStat::Drives);
    }

    void kickOff() {
        int start = 25;
        if (m_random.chance(0.45)) {
            start = std::min(yards(23, 0.3), 90);
            credit(*defence().returner, "kick_ret"_stat);
            credit(*defence().returner, "kick_ret_yds"_stat, start);
        }
        changePossession(100 - start);
    }

    void punt() {
        Athlete& punter = *offence().punter;
        const int length = std::min(static_cast<int>(m_random.normal(45 + punter.ability, 8)), m_toGoal);
        credit(punter, "punts"_stat);
        credit(punter, "punt_yds"_stat, length);
        punter.stats["punt_long"_stat] = std::fmax(punter.stats["punt_long"_stat], static_cast<float>(length));
        note(PlayKind::Punt, length, &punter);
        int runBack = 0;
        if (length < m_toGoal && m_random.chance(0.45)) {
            runBack = yards(8, 0.7);
            credit(*defence().returner, "punt_ret"_stat);
            credit(*defence().returner, "punt_ret_yds"_stat, runBack);
        }
        const int landing = m_toGoal - length + runBack;
        changePossession(100 - landing);
        if (runBack > 0 && m_random.chance(0.015)) {
            m_play.returnFumbles = m_play.returnFumblesLost = 1;
            giveAway(TeamStat::FumblesLost);
        }
    }

    void fieldGoal() {
        Athlete& kicker = *offence().kicker;
        const int length = m_toGoal + 18;
        const auto range = static_cast<std::size_t>(std::clamp(length / 10 - 1, 0, 4));
        note(PlayKind::FieldGoal, 0, &kicker);
        credit(kicker, "fga"_stat);
        credit(kicker, partsOf("fga"_stat)[range]);
        if (!m_random.chance(1 / (1 + std::exp(0.1 * length - 5.6 - 0.25 * kicker.ability)))) {
            changePossession(93 - m_toGoal);
            return;
        }
        credit(kicker, "fgm"_stat);
        credit(kicker, partsOf("fgm"_stat)[range]);
        kicker.stats["fg_long"_stat] = std::fmax(kicker.stats["fg_long"_stat], static_cast<float>(length));
        credit(TeamStat::Points, 3);
        kickOff();
    }

    void touchdown() {
        const int good = m_random.chance(0.96) ? 1 : 0;
        credit(*offence().kicker, "xpa"_stat);
        credit(*offence().kicker, "xpm"_stat, good);
        credit(TeamStat::Points, 6 + good);
        kickOff();
    }

    void giveAway(TeamStat kind) {
        credit(kind);
        credit(TeamStat::Turnovers);
        changePossession(100 - m_toGoal);
    }

    /// Ends a play on which `carrier` gained `gain` yards and did not score.
    void bringDown(Athlete& carrier, Athlete& tackler, int gain, double fumbleChance) {
        const bool helped = m_random.chance(0.2);
        for (Athlete* player : {&tackler, helped ? &defence().tacklers.draw(m_random) : nullptr}) {
            if (player != nullptr) {
                credit(*player, helped ? "tackles_ast"_stat : "tackles_solo"_stat);
                credit(*player, "tackles_comb"_stat);
            }
        }
        credit(tackler, "tfl"_stat, gain < 0 ? 1 : 0);
        if (m_random.chance(fumbleChance)) {
            credit(carrier, "fumbles"_stat);
            credit(tackler, "fum_forced"_stat);
            m_play.fumbles = 1;
            m_play.fumbler = m_log.numberOf(&carrier);
            if (m_random.chance(0.5)) {
                m_play.fumblesLost = 1;
                credit(defence().tacklers.draw(m_random), "fum_rec"_stat);
                giveAway(TeamStat::FumblesLost);
                return;
            }
        }
        advance(gain);
    }

    void advance(int gain) {
        m_toGoal = std::min(m_toGoal - gain, 99);
        m_toGo -= gain;
        if (m_toGo <= 0) {
            credit(TeamStat::FirstDowns);
            m_down = 1;
            m_toGo = std::min(10, m_toGoal);
        } else if (++m_down > 4) {
            changePossession(100 - m_toGoal);
        }
    }

    void run() {
        Athlete& carrier = offence().carriers.draw(m_random);
        const double edge = 0.2 * carrier.ability + 0.4 * (offence().blocking - defence().runDefence);
        const int gain = std::min(yards(6.2 + edge, 0.66) - 3, m_toGoal);
        note(PlayKind::Run, gain, &carrier);
        credit(carrier, "rush_att"_stat);
        credit(carrier, "rush_yds"_stat, gain);
        credit(TeamStat::RushAttempts);
        credit(TeamStat::RushYards, gain);
        credit(TeamStat::Yards, gain);
        if (gain < m_toGoal) {
            bringDown(carrier, defence().tacklers.draw(m_random), gain, 0.016);
            return;
        }
        credit(carrier, "rush_td"_stat);
        credit(TeamStat::RushTouchdowns);
        touchdown();
    }

    void sack() {
        Athlete& rusher = defence().passRushers.draw(m_random);
        const int loss = 3 + static_cast<int>(m_random.below(8));
        credit(*offence().quarterback, "pass_sacked"_stat);
        credit(*offence().quarterback, "pass_sack_yds"_stat, loss);
        note(PlayKind::Sack, -loss, nullptr);
        credit(rusher, "sacks"_stat);
        credit(rusher, "qb_hits"_stat);
        credit(TeamStat::Sacks);
        credit(TeamStat::SackYards, loss);
        credit(TeamStat::PassYards, -loss);
        credit(TeamStat::Yards, -loss);
        bringDown(*offence().quarterback, rusher, -loss, 0.13);
    }

    void complete(Athlete& receiver, double edge) {
        const double depth = receiver.slot->group == Group::WR ? 10.6 : 7.6;
        const int gain = std::min(yards(m_stadium * (depth + 0.5 * edge + 0.25 * receiver.ability), 0.7), m_toGoal);
        Athlete& passer = *offence().quarterback;
        note(PlayKind::Complete, gain, &receiver);
        credit(passer, "pass_cmp"_stat);
        credit(passer, "pass_yds"_stat, gain);
        credit(receiver, "rec"_stat);
        credit(receiver, "rec_yds"_stat, gain);
        credit(TeamStat::Completions);
        credit(TeamStat::PassYards, gain);
        credit(TeamStat::Yards, gain);
        if (gain < m_toGoal) {
            bringDown(receiver, defence().tacklers.draw(m_random), gain, 0.012);
            return;
        }
        credit(passer, "pass_td"_stat);
        credit(receiver, "rec_td"_stat);
        credit(TeamStat::PassTouchdowns);
        touchdown();
    }

    void pass() {
        const double edge = offence().passing - 0.8 * defence().passDefence + (m_offence == 0 ? 0.15 : -0.15);
        if (m_random.chance(0.062 * std::exp(0.3 * (defence().passDefence - offence().blocking)))) {
            sack();
            return;
        }
        Athlete& receiver = offence().receivers.draw(m_random);
        credit(*offence().quarterback, "pass_att"_stat);
        credit(receiver, "targets"_stat);
        credit(TeamStat::PassAttempts);
        credit(defence().passRushers.draw(m_random), "qb_hits"_stat, m_random.chance(0.09) ? 1 : 0);
        note(PlayKind::Incomplete, 0, &receiver);
        const double pressure = (m_down >= 3 && m_toGo >= 7 ? longYardageRisk : 1) * (isChasing() ? chasingRisk : 1);
        if (m_random.chance(0.019 * pressure * std::exp(-0.3 * edge))) {
            m_play.intercepted = 1;
            Athlete& thief = defence().coverage.draw(m_random);
            credit(*offence().quarterback, "pass_int"_stat);
            credit(thief, "def_int"_stat);
            credit(thief, "pass_defended"_stat);
            credit(thief, "def_int_yds"_stat, yards(8, 1));
            giveAway(TeamStat::Interceptions);
        } else if (m_random.chance((m_toGoal <= 15 ? 0.52 : 0.665) + 0.035 * edge)) {
            complete(receiver, edge);
        } else {
            credit(defence().coverage.draw(m_random), "pass_defended"_stat, m_random.chance(0.3) ? 1 : 0);
            advance(0);
        }
    }

    void snap() {
        const auto narrow = [](auto value) { return static_cast<std::int16_t>(value); };
        constexpr int quarterSeconds = halfSeconds / 2;
        m_play = {0,
                  narrow(4 - (m_secondsLeft - 1) / quarterSeconds),
                  narrow((m_secondsLeft - 1) % quarterSeconds + 1),
                  narrow(m_down),
                  narrow(m_toGo),
                  narrow(m_toGoal),
                  narrow(lead()),
                  narrow(1 - m_offence)};
        const bool chasing = isChasing();
        const bool mustGo = chasing && (lead() < -3 || m_toGoal > 38);
        if (m_down == 4 && !mustGo && (m_toGo > 1 || m_toGoal > 60)) {
            m_toGoal <= 38 ? fieldGoal() : punt();
            return;
        }
        credit(TeamStat::Plays);
        const double need = m_down >= 3 ? 0.25 + 0.12 * m_toGo : 0.2 + 0.032 * m_toGo;
        const bool passes = m_random.chance(std::clamp(need - 0.008 * lead() + (chasing ? 0.3 : 0), 0.1, 0.92));
        m_play.shotgun = narrow(m_random.chance(passes ? 0.8 : 0.35));
        m_play.noHuddle = narrow(m_random.chance(chasing ? 0.5 : 0.05));
        passes ? pass() : run();
    }

    std::array<const Lineup*, 2> m_sides;
    double m_stadium;
    Random& m_random;
    PlayLog m_log;
    Play m_play;
    std::array<TeamLine, 2> m_lines;
    std::size_t m_offence = 0;
    int m_secondsLeft = 0;
    int m_toGoal = 0;
    int m_down = 1;
    int m_toGo = 0;
};

} // namespace

std::array<TeamLine, 2> playMatch(const Lineup& home, const Lineup& away, double stadium, Random& random,
                                  GamePlays* log) {
    return Match(home, away, stadium, random, log).play();
}

} // namespace hashmark::demo
