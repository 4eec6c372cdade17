// Internal: the XBoard protocol, version 2: reads each command and passes it to the controller.
#pragma once

#include "protocol/front_end.hpp"
#include "protocol/xboard/controller.hpp"
#include "search/threads/job_queue.hpp"

namespace riposte::xboard {

class Session final : public FrontEnd {
public:
    Session(Engine& engine, Console& console);
    ~Session() override;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    bool handle(std::string_view line) override;
    void finish() override;

private:
    void execute(std::string_view command, std::string_view arguments);
    /// Each returns false if the command is not of its kind.
    bool execute_setting(std::string_view command, std::string_view arguments);
    bool execute_play(std::string_view command, std::string_view arguments);
    bool execute_analysis(std::string_view command, std::string_view arguments);
    void set_size(std::string_view option, std::string_view value);
    void user_move(std::string_view move);

    Engine& engine_;
    Console& console_;
    /// Commands and the engine's reports arrive on different threads, and either may start a
    /// search. Both go through this queue, so the controller runs on one thread without locks.
    JobQueue tasks_;
    Controller controller_;
};

}  // namespace riposte::xboard
