#include <fmt/format.h>

#include <fstream>
#include <limits>

#include "bench/selfplay/dataset.hpp"
#include "bench/selfplay/trainer/trainer.hpp"
#include "bench/support/durable_file.hpp"
#include "bench/support/output_file.hpp"
#include "engine/options.hpp"
#include "engine/os/failure.hpp"
#include "eval/nnue/network_choice.hpp"
#include "eval/parallel.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {
namespace {

train::TrainingSettings read_training_settings(const Flags& flags) {
    train::TrainingSettings settings;
    if (flags.has("from")) {
        settings.start = load_network(flags.text("from"));
    } else if (flags.has("new-pieces-only")) {
        settings.start = std::make_shared<Network>(*NetworkChoice().for_family(Family::chess));
    }
    if (settings.start) {
        settings.width = settings.start->width();
        settings.epochs = 3;
    }
    const int first_width = settings.width;
    settings.width = static_cast<int>(
        flags.integer("width", first_width, Network::block_size, Network::max_width));
    const bool must_keep_width = settings.width < first_width || flags.has("new-pieces-only");
    if (settings.start && settings.width != first_width && must_keep_width) {
        throw InputError(fmt::format("--width is {}, but the starting network has a width of {}",
                                     settings.width, first_width));
    }
    if (flags.has("new-pieces-only")) {
        settings.is_for_custom_pieces_only = true;
        // The blended weights are already good, and the attributes overfit quickly.
        settings.fine_tuning_rate = 0.0002F;
        settings.weight_decay = 20;
    }
    settings.epochs = static_cast<int>(flags.integer("epochs", settings.epochs, 1, 10000));
    settings.seed = flags.integer("seed", 1, 0, std::numeric_limits<std::int64_t>::max());
    settings.threads = static_cast<int>(flags.integer("threads", core_count(), 1, max_threads));
    return settings;
}

constexpr FileFormat network_format = {"a Riposte network", [](std::string_view start) {
                                           // The magic is followed by a small 16-bit version
                                           // number.
                                           return start.starts_with("RiposteN") &&
                                                  start.size() > 9 && start[9] == '\0';
                                       }};

/// Holds the training positions. It is beside the network because /tmp is often in memory.
class ScratchFile {
public:
    explicit ScratchFile(const std::filesystem::path& network)
        : file_(network), stream_(file_.path(), std::ios::in | std::ios::out | std::ios::binary) {
        if (!stream_) os::throw_os_error("write " + file_.path().string(), os::last_errno());
        // POSIX can unlink an open file, so not even a killed run leaves it behind.
        std::error_code ignored;
        std::filesystem::remove(file_.path(), ignored);
    }

    std::fstream& stream() { return stream_; }

private:
    TemporaryFile file_;
    std::fstream stream_;
};

}  // namespace

int run_train(Arguments arguments) {
    Flags flags("train", "Trains a network on the games of `riposte selfplay`.",
                "--out musketeer.nnue games/musketeer");
    flags.add_value("out", "FILE", "The network to write; load it with the option EvalFile");
    flags.add_value("from", "FILE", "Start from this network instead of random weights");
    flags.add_switch(
        "new-pieces-only",
        "Train only the weights for custom pieces, from --from or the built-in network");
    flags.add_value(
        "width", "N",
        "Hidden units for each side, a multiple of 64 (default 128, or that of --from)");
    flags.add_value("epochs", "N", "Passes over the positions (default 12, or 3 with --from)");
    flags.add_value("hindsight", "PERCENT",
                    "TD lambda: 0 learns the search scores, 100 the results (default 80)");
    flags.add_value("seed", "N", "Seeds the initial weights and the shuffling (default 1)");
    flags.add_value("threads", "N", "Threads, which do not change the result (default all cores)");
    flags.allow_operands("DIR...");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty() || flags.operands().empty()) {
        throw InputError("give --out and at least one folder of games; see --help");
    }
    train::TrainingSettings settings = read_training_settings(flags);
    const auto hindsight = static_cast<float>(flags.integer("hindsight", 80, 0, 100)) / 100;
    // Checked now, so that a bad path does not waste the training.
    const std::filesystem::path out = flags.text("out");
    Paths inputs(flags.operands().begin(), flags.operands().end());
    inputs.emplace_back(flags.text("from"));
    check_output(out, network_format, inputs);
    ScratchFile scratch(out);

    selfplay::Dataset dataset(scratch.stream());
    for (const std::string& path : flags.operands()) dataset.add(path, hindsight, settings.threads);
    if (dataset.filter.duplicates() > 0) {
        fmt::print(stderr, "note: skipped {} duplicate games\n", dataset.filter.duplicates());
    }
    if (dataset.training.size() == 0 || dataset.validation.size() == 0) {
        throw InputError(
            fmt::format("{} games are too few to train and validate on", dataset.games));
    }
    if (settings.start && settings.start->family != *dataset.family) {
        throw InputError("the starting network is for another game than the training games");
    }
    if (settings.is_for_custom_pieces_only && dataset.custom_pieces.empty()) {
        throw InputError("--new-pieces-only needs games with a piece that is not built in");
    }
    settings.recipes = dataset.recipes();
    fmt::print("{} games: {} positions to train on, {} to validate\n", dataset.games,
               dataset.training.size(), dataset.validation.size());
    const Network network = train::train_network(
        *dataset.family, dataset.training, dataset.validation, settings,
        [&](const train::EpochReport& report) {
            fmt::print("epoch {} of {}: training loss {:.6f}, validation loss {:.6f}\n",
                       report.epoch, settings.epochs, report.training_loss, report.validation_loss);
            std::fflush(stdout);
        });
    write_output(out, network_format, write_network(network));
    return exit_done;
}

}  // namespace riposte::cli
