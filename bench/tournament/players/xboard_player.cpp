#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>

#include "bench/openings/setups.hpp"
#include "bench/tournament/players/fault.hpp"
#include "bench/tournament/players/player.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

/// The pairs of `name=1 name="some words"`.
std::vector<Field> parse_features(std::string_view text) {
    std::vector<Field> features;
    for (std::size_t equals = 0; (equals = text.find('=')) != std::string_view::npos;) {
        const std::string_view name = trim(text.substr(0, equals));
        const bool is_quoted = text.substr(equals + 1).starts_with('"');
        text.remove_prefix(equals + (is_quoted ? 2 : 1));
        const std::string_view value = text.substr(0, text.find(is_quoted ? '"' : ' '));
        features.push_back({std::string(name), std::string(value)});
        text.remove_prefix(std::min(value.size() + 1, text.size()));
    }
    return features;
}

/// From thinking output: "depth score centiseconds nodes line".
std::optional<Opinion> opinion_in_post(const std::vector<std::string_view>& words) {
    constexpr std::int64_t mate = 100'000;
    if (words.size() < 4 || !to_integer(words[2])) return std::nullopt;
    const auto depth = to_integer(words[0].substr(0, words[0].find_first_of(".&")));
    const auto score = to_integer(words[1].substr(words[1].starts_with('+') ? 1 : 0));
    if (!depth || !score) return std::nullopt;
    if (*score > -mate && *score < mate) return Opinion::of(*depth, *score, false);
    return Opinion::of(*depth, *score > 0 ? *score - mate : *score + mate, true);
}

std::int64_t centiseconds(const Clock& clock) {
    return std::max<std::int64_t>(clock.reading().remaining.count() / 10, 1);
}

/// Keeps the engine in force mode except while it thinks, so that it never moves unasked.
class XboardPlayer : public Player {
public:
    XboardPlayer(const EngineSettings& engine, const Venue& shared) : Player(engine, shared) {
        const Variant& variant = *shared.variant;
        if (variant.family == Family::chess2 || variant.gating == Gating::musketeer) {
            throw InputError(fmt::format("{} is played over proto=uci only", variant.name));
        }
        send("xboard\nprotover 2\n");
        negotiate();
        for (const Field& field : engine.options) set_option(field);

        const std::string base = openings::base_variant_name(variant);
        variant_name_ = base != "chess" ? base : variant.chess960 ? "fischerandom" : "normal";
        const std::vector<std::string_view> offered = split(features_["variants"], ',');
        if (variant_name_ != "normal" && !engine.option("VariantPath") &&
            std::count(offered.begin(), offered.end(), variant_name_) == 0) {
            throw InputError(fmt::format("it does not play {}", variant_name_));
        }
        synchronize(reply_deadline());
    }

    void new_game(const Game& opening, std::uint64_t seed) override {
        if (const auto found = options_.find("seed");
            found != options_.end() && !settings().option("Seed")) {
            const auto max = to_integer(split_words(found->second).back());
            set_option({"Seed", std::to_string(seed_up_to(seed, max.value_or(1)))});
        }
        std::string text = "new\n";
        if (variant_name_ != "normal") text += fmt::format("variant {}\n", variant_name_);
        text += "force\n";
        if (!opening.has_standard_start() || opening.variant().chess960) {
            if (!has("setboard")) {
                throw InputError(fmt::format("engine {}: these openings need the feature setboard",
                                             settings().name));
            }
            text += fmt::format("setboard {}\n", opening.start_fen());
        }
        send(text + limits_text() + "easy\npost\n");
        synchronize(reply_deadline());
        plies_known_ = 0;
    }

    Answer decide(const Question& question) override {
        const Game& game = question.game;
        for (; plies_known_ < game.ply_count(); ++plies_known_) send_next_move(question);
        std::string text;
        if (const auto& own = question.clocks[game.actor()]; own && has("time")) {
            text += fmt::format("time {}\notim {}\n", centiseconds(*own),
                                centiseconds(question.clocks[~game.actor()].value_or(*own)));
        }
        send(text + "go\n", question.deadline);

        Answer answer;
        while (true) {
            const std::string_view line = receive(question.deadline);
            const std::vector<std::string_view> words = split_words(line);
            if (words.empty()) continue;
            if (words[0] == "move") {
                answer.action = legal_action(game, words.size() > 1 ? words[1] : "", true);
                ++plies_known_;
                send("force\n");
                return answer;
            }
            // Any other claim is for the referee to judge, who would have ended the game already.
            if (words[0] == "resign" || words[0] == result_text(win_for(~game.actor()))) {
                return answer;
            }
            if (lowercase(line).starts_with("illegal move")) {
                throw Fault(FaultKind::illegal, "refuses a legal move with " + quote(line));
            }
            if (const auto opinion = opinion_in_post(words)) answer.opinion = opinion;
        }
    }

    bool end_game(Result result) override {
        send(fmt::format("result {} {{game over}}\n", result_text(result)));
        // Without ping, a late line could not be told from the next game's.
        return has("reuse") && has("ping");
    }

private:
    bool has(const std::string& feature) const {
        const auto found = features_.find(feature);
        return found != features_.end() && found->second == "1";
    }

    void negotiate() {
        // The protocol gives an engine two seconds to declare features, unless it asks for more.
        // One that is still silent then may just be slow to load, and so gets its full time.
        const Instant latest = reply_deadline();
        Instant deadline = latest;
        try {
            while (!has("done")) {
                const std::string_view line = receive(deadline);
                if (!line.starts_with("feature ")) continue;
                for (const Field& feature : parse_features(line.substr(8))) take_feature(feature);
                deadline = features_.contains("done")
                               ? latest
                               : std::min(latest, now() + Milliseconds(2000));
            }
        } catch (const Fault& fault) {
            if (fault.kind() != FaultKind::hang || deadline == latest) throw;
        }
    }

    void take_feature(const Field& feature) {
        constexpr std::array<std::string_view, 15> known = {
            "colors", "debug",  "done",     "memory", "myname",  "ping",     "reuse",   "san",
            "smp",    "sigint", "setboard", "time",   "sigterm", "usermove", "variants"};
        const bool is_known = std::count(known.begin(), known.end(), feature.key) > 0;
        const bool is_option =
            feature.key == "option" && feature.value.find(" -") != std::string::npos;
        if (is_known) features_[feature.key] = feature.value;
        if (is_option) options_[lowercase(option_name(feature.value))] = feature.value;
        send(fmt::format("{} {}\n", is_known || is_option ? "accepted" : "rejected", feature.key));
    }

    /// From a declaration such as "Skill Level -spin 20 0 20".
    static std::string option_name(const std::string& declaration) {
        return declaration.substr(0, declaration.find(" -"));
    }

    void set_option(const Field& field) {
        const std::string name = lowercase(field.key);
        if (const auto found = options_.find(name); found != options_.end()) {
            const bool is_check = found->second.find(" -check") != std::string::npos;
            std::string value = field.value;
            if (is_check && (value == "true" || value == "false"))
                value = value == "true" ? "1" : "0";
            send(fmt::format("option {}={}\n", option_name(found->second), value));
        } else if ((name == "hash" && has("memory")) || (name == "threads" && has("smp"))) {
            send(fmt::format("{} {}\n", name == "hash" ? "memory" : "cores",
                             parse_integer(field.value, field.key, 1, 1 << 24)));
        } else if (name != "uci_chess960") {
            throw InputError(fmt::format("it has no option {}", quote(field.key)));
        }
    }

    /// Waits until the engine has read all that it was sent, and says whether it complained.
    bool synchronize(Instant deadline) {
        if (!has("ping")) return false;
        send(fmt::format("ping {}\n", ++pings_), deadline);
        const std::string pong = fmt::format("pong {}", pings_);
        bool has_complained = false;
        for (std::string line; (line = lowercase(receive(deadline))) != pong;) {
            has_complained |= line.starts_with("error") || line.starts_with("illegal move");
        }
        return has_complained;
    }

    std::string limits_text() const {
        const EngineSettings& engine = settings();
        std::string text;
        if (const auto& control = engine.time_control) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(control->base).count();
            text = fmt::format("level {} {}:{:02} {}\n", control->moves, seconds / 60, seconds % 60,
                               seconds_text(control->increment));
        } else {
            // Under a depth limit alone, its default clock must not cut the search short.
            text = fmt::format("st {}\n",
                               engine.move_time ? seconds_text(*engine.move_time) : "86400");
        }
        return engine.depth ? text + fmt::format("sd {}\n", *engine.depth) : text;
    }

    /// The first action of the game that the engine has not seen.
    void send_next_move(const Question& question) {
        const auto send_move = [&](const std::string& move) {
            send(fmt::format("{}{}\n", has("usermove") ? "usermove " : "", move),
                 question.deadline);
        };
        const std::string token = question.game.tokens()[plies_known_];
        if (!has("san") && !question.game.variant().chess960) return send_move(token);

        const Game before = question.game.after_plies(plies_known_);
        const Action action = before.parse(token);
        if (has("san")) return send_move(before.san(action));
        if (action.type() != ActionType::castle || action.value() != 0) return send_move(token);
        // The protocol asks for letters, but some engines know only the king taking its rook.
        send_move(action.to() > action.from() ? "O-O" : "O-O-O");
        if (synchronize(question.deadline)) send_move(token);
    }

    std::map<std::string, std::string> features_ = {{"time", "1"}, {"reuse", "1"}};
    /// Declarations by lower-case name.
    std::map<std::string, std::string> options_;
    std::string variant_name_;
    std::size_t plies_known_ = 0;
    int pings_ = 0;
};

}  // namespace

std::unique_ptr<Player> start_xboard_player(const EngineSettings& settings, const Venue& venue) {
    return std::make_unique<XboardPlayer>(settings, venue);
}

}  // namespace riposte::tournament
