#include "ui/shell/navigator.h"

#include <span>

namespace hashmark {

bool Navigator::canStep(int direction) const {
    return direction < 0 ? m_position > 0 : m_position + 1 < m_history.size();
}

void Navigator::startAt(Place place) {
    m_history = {std::move(place)};
    m_position = 0;
    emit moved();
}

void Navigator::go(Place place) {
    if (place != current()) {
        m_history.resize(++m_position);
        m_history.push_back(std::move(place));
    }
    emit moved();
}

void Navigator::step(int direction) {
    if (canStep(direction)) {
        m_position = direction < 0 ? m_position - 1 : m_position + 1;
        emit moved();
    }
}

void Navigator::forget(const std::function<bool(const Place&)>& isGone) {
    // The first place always exists.
    m_position -= static_cast<std::size_t>(std::ranges::count_if(std::span(m_history).first(m_position + 1), isGone));
    std::erase_if(m_history, isGone);
}

} // namespace hashmark
