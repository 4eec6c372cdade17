#include "bench/selfplay/trainer/trainer.hpp"

#include <utility>

#include "bench/selfplay/trainer/model.hpp"

namespace riposte::train {

Network train_network(Family family, const SampleStore& training, const SampleStore& validation,
                      const Schedule& schedule,
                      const std::function<void(const EpochReport&)>& on_epoch) {
    constexpr double warm_up = 0.02;
    Random random(schedule.seed);
    Model model(family, schedule, random);
    const auto mean_over = [&](const SampleStore& store, const auto& errors_of) {
        double sum = 0;
        store.for_each_batch(random, [&](std::span<const Run> runs) { sum += errors_of(runs); });
        return sum / static_cast<double>(store.size());
    };
    const auto errors = [&](std::span<const Run> runs) { return model.errors(runs); };
    double progress = 0;
    const auto learn = [&](std::span<const Run> runs) {
        const double stride = static_cast<double>(runs.size()) /
                              static_cast<double>(training.run_count()) / schedule.epochs;
        const double middle = std::exchange(progress, progress + stride) + stride / 2;
        // The rate rises briefly, and then falls in a straight line to nothing.
        return model.learn(runs, static_cast<float>(std::min(middle / warm_up, 1 - middle)));
    };
    if (schedule.start) on_epoch({0, mean_over(training, errors), mean_over(validation, errors)});
    for (int epoch = 1; epoch <= schedule.epochs; ++epoch) {
        on_epoch({epoch, mean_over(training, learn), mean_over(validation, errors)});
    }
    return model.quantised();
}

}  // namespace riposte::train
