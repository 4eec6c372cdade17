// Internal: the Universal Chess Interface.
#pragma once

#include "engine/engine.hpp"
#include "protocol/console.hpp"
#include "protocol/front_end.hpp"
#include "protocol/uci/words.hpp"

namespace riposte::uci {

class Session : public FrontEnd {
public:
    Session(Engine& engine, Console& console) : engine_(engine), console_(console) {}
    ~Session() override;

    bool handle(std::string_view line) override;
    void finish() override;

private:
    /// Returns false if there is no such command.
    bool dispatch(std::string_view command, Words arguments);
    void report_error(std::string_view cause);

    void identify();
    void set_option(Words arguments);
    void report_variant_file();
    void set_position(Words arguments);
    void go(Words arguments);
    void run_bench(Words arguments);
    void run_perft(Words arguments);
    const Game& game() const;

    Engine& engine_;
    Console& console_;
    std::string last_evaluation_note_;
    /// True after a bad `position` command, until a good one.
    bool has_bad_position_ = false;
    bool is_quitting_ = false;
};

}  // namespace riposte::uci
