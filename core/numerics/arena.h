#pragma once

#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>

namespace hashmark {

/// Keeps many small things side by side for as long as it lives. They stay where they are when it is moved.
class Arena {
public:
    template <class T>
        requires std::is_trivially_copyable_v<T>
    std::span<T> keep(std::span<const T> items) {
        if (items.empty()) {
            return {};
        }
        T* kept = static_cast<T*>(m_memory->allocate(items.size_bytes(), alignof(T)));
        return {kept, std::uninitialized_copy(items.begin(), items.end(), kept)};
    }

    std::string_view keep(std::string_view text) {
        const std::span<char> kept = keep<char>(text);
        return {kept.data(), kept.size()};
    }

private:
    std::unique_ptr<std::pmr::monotonic_buffer_resource> m_memory =
        std::make_unique<std::pmr::monotonic_buffer_resource>();
};

} // namespace hashmark
