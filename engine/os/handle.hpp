// Internal: owns a POSIX file descriptor or a Windows handle, and closes it.
#pragma once

#include <cstdint>
#include <utility>

namespace riposte::os {

class Handle {
public:
    explicit Handle(std::intptr_t number = none) : number_(number) {}
    Handle(Handle&& other) noexcept : number_(std::exchange(other.number_, none)) {}
    Handle& operator=(Handle other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Handle();

    bool is_open() const { return number_ != none; }
    std::intptr_t number() const { return number_; }

private:
    static constexpr std::intptr_t none = -1;

    std::intptr_t number_;
};

}  // namespace riposte::os
