#include "bench/selfplay/trainer/trainer.hpp"

#include <utility>

#include "bench/selfplay/trainer/model.hpp"

namespace riposte::train {

Network train_network(Family family, const SampleStore& training, const SampleStore& validation,
                      const TrainingSettings& settings,
                      const std::function<void(const EpochReport&)>& on_epoch) {
    constexpr double warm_up = 0.02;
    Random random(settings.seed);
    Model model(family, settings, random);
    const auto mean_over = [&](const SampleStore& store, const auto& loss_of) {
        double sum = 0;
        store.for_each_batch(
            random, [&](std::span<const Sequence> sequences) { sum += loss_of(sequences); });
        return sum / static_cast<double>(store.size());
    };
    const auto loss = [&](std::span<const Sequence> sequences) { return model.loss(sequences); };
    double progress = 0;
    const auto train_step = [&](std::span<const Sequence> sequences) {
        const double increment = static_cast<double>(sequences.size()) /
                                 static_cast<double>(training.sequence_count()) / settings.epochs;
        const double middle = std::exchange(progress, progress + increment) + increment / 2;
        // A short warm-up, then linear decay to zero.
        return model.train_step(sequences,
                                static_cast<float>(std::min(middle / warm_up, 1 - middle)));
    };
    if (settings.start) on_epoch({0, mean_over(training, loss), mean_over(validation, loss)});
    for (int epoch = 1; epoch <= settings.epochs; ++epoch) {
        on_epoch({epoch, mean_over(training, train_step), mean_over(validation, loss)});
    }
    return model.quantised();
}

}  // namespace riposte::train
