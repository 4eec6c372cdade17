// Internal: an open file or pipe end that closes itself.
#pragma once

#include <string_view>
#include <utility>

namespace riposte {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_;
};

/// Neither end is inherited by the programs that we start.
struct Pipe {
    Pipe();

    Descriptor reader;
    Descriptor writer;
};

/// Throws an InputError "cannot <deed>: <the system's words for error>".
[[noreturn]] void fail_to(std::string_view deed, int error);

}  // namespace riposte
