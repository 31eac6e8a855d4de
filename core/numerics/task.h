#pragma once

#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace hashmark {

/// Thrown out of long work when its owner asks it to stop.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// What long work needs from whoever runs it: a way to hear "stop" and a way to say how far it has come.
class Task {
public:
    /// May be called from any thread that takes part in the work.
    using Progress = std::function<void(double fraction, std::string_view step)>;

    Task() = default;
    Task(std::stop_token stop, Progress progress) : m_stop(std::move(stop)), m_progress(std::move(progress)) {}

    [[nodiscard]] bool isCancelled() const { return m_stop.stop_requested(); }

    void throwIfCancelled() const {
        if (isCancelled()) {
            throw Cancelled();
        }
    }

    void report(double fraction, std::string_view step) const {
        throwIfCancelled();
        if (m_progress) {
            m_progress(fraction, step);
        }
    }

    /// A task whose whole progress fills the stretch `from` to `to` of this one, which must outlive it.
    [[nodiscard]] Task part(double from, double to) const {
        return {m_stop, [this, from, to](double fraction, std::string_view step) {
                    report(from + (to - from) * fraction, step);
                }};
    }

    /// A task that hears "stop" with this one, but reports to `progress`.
    [[nodiscard]] Task reportingTo(Progress progress) const { return {m_stop, std::move(progress)}; }
    [[nodiscard]] Task withoutProgress() const { return reportingTo({}); }

private:
    std::stop_token m_stop;
    Progress m_progress;
};

/// Reports the mean progress of equal parts that run side by side.
class SharedProgress {
public:
    /// `whole` must outlive this object, and this object the tasks that it gives out.
    SharedProgress(const Task& whole, std::size_t parts) : m_whole(whole), m_fractions(parts) {}

    [[nodiscard]] Task taskFor(std::size_t part) {
        return m_whole.reportingTo(
            [this, part](double fraction, std::string_view step) { update(part, fraction, step); });
    }

    void finish(std::size_t part) { update(part, 1, {}); }

private:
    void update(std::size_t part, double fraction, std::string_view step) {
        const std::scoped_lock turn(m_mutex);
        m_sum += fraction - std::exchange(m_fractions[part], fraction);
        m_step = step.empty() ? m_step : step;
        if (!m_step.empty()) {
            m_whole.report(m_sum / static_cast<double>(m_fractions.size()), m_step);
        }
    }

    const Task& m_whole;
    std::mutex m_mutex;
    std::vector<double> m_fractions;
    double m_sum = 0;
    std::string m_step;
};

} // namespace hashmark
