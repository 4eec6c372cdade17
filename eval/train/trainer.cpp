#include "eval/train/trainer.hpp"

#include "eval/train/model.hpp"

namespace riposte::train {

Network train_network(Family family, Samples training, const Samples& validation,
                      const Schedule& schedule,
                      const std::function<void(const EpochReport&)>& on_epoch) {
    constexpr std::size_t batch_size = 1024;  // in runs
    constexpr double warm_up = 0.02;
    Random random(schedule.seed);
    Model model = schedule.start ? Model(*schedule.start) : Model(family, schedule.width, random);
    model.compose(schedule.recipes);
    if (schedule.is_for_new_pieces_only) model.freeze_all_but_traits();
    if (schedule.start) on_epoch({0, model.loss(training), model.loss(validation)});
    const auto size = static_cast<double>(training.run_count());
    for (int epoch = 0; epoch < schedule.epochs; ++epoch) {
        for (std::size_t left = training.run_count(); left > 1; --left) {
            training.swap_runs(left - 1, random.below(left));
        }
        double errors = 0;
        for (std::size_t first = 0; first < training.run_count(); first += batch_size) {
            const std::size_t count = std::min(batch_size, training.run_count() - first);
            // The rate rises briefly, and then falls in a straight line to nothing.
            const double progress =
                (epoch + static_cast<double>(2 * first + count) / 2 / size) / schedule.epochs;
            const auto share = static_cast<float>(std::min(progress / warm_up, 1 - progress));
            errors += model.learn(training, first, count, schedule.learning_rate * share,
                                  schedule.weight_decay);
        }
        on_epoch(
            {epoch + 1, errors / static_cast<double>(training.size()), model.loss(validation)});
    }
    return model.quantised();
}

}  // namespace riposte::train
