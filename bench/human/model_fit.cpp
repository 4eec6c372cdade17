#include "bench/human/model_fit.hpp"

#include <Eigen/Core>
#include <cmath>
#include <numeric>
#include <span>

#include "engine/rated/move_model.hpp"
#include "movegen/support/random.hpp"

namespace riposte::human {
namespace {

using Matrix = Eigen::MatrixXf;
using Batch = std::span<const Sample* const>;

constexpr std::size_t batch_size = 64;
constexpr float peak_learning_rate = 0.004F;
constexpr float weight_decay = 0.03F;

/// A layer's weights have a row for each unit, and the biases in the last column.
struct Layer {
    Matrix weights;
    /// Adam's moving averages of the gradient and of its square.
    Matrix mean;
    Matrix variance;
};

/// Every matrix of activations has a column for each move. All but the last have an extra row of
/// ones, for the biases.
class Trainer {
public:
    explicit Trainer(Random& random) {
        for (std::size_t i = 1; i < rated::layer_widths.size(); ++i) {
            const int inputs = rated::layer_widths[i - 1];
            const Matrix zero = Matrix::Zero(rated::layer_widths[i], inputs + 1);
            Matrix weights = zero;
            for (float& weight : weights.reshaped()) {
                weight = static_cast<float>((2 * random.unit() - 1) * std::sqrt(3.0 / inputs));
            }
            layers_.push_back({weights, zero, zero});
        }
        activations_.resize(rated::layer_widths.size());
    }

    /// Adds each sample's figures to `sums`. Returns the gradient of the mean loss for each logit.
    Matrix predict(Batch batch, Accuracy& sums) {
        load(batch);
        for (std::size_t i = 0; i + 1 < layers_.size(); ++i) {
            const Eigen::Index width = layers_[i].weights.rows();
            Matrix& next = activations_[i + 1];
            next.setOnes(width + 1, activations_[i].cols());
            next.topRows(width) = (layers_[i].weights * activations_[i]).cwiseMax(0);
        }
        Matrix gradient = layers_.back().weights * activations_[layers_.size() - 1];
        Eigen::Index first = 0;
        for (const Sample* sample : batch) {
            auto moves = gradient.row(0).segment(first, std::ssize(sample->moves)).array();
            const auto played = static_cast<Eigen::Index>(sample->played);
            moves -= moves.maxCoeff();
            const float log_total = std::log(moves.exp().sum());
            sums.log_loss += log_total - moves[played];
            sums.top_move_share += moves[played] == 0 ? 1 : 0;
            moves = (moves - log_total).exp();
            moves[played] -= 1;
            first += moves.size();
        }
        return gradient / static_cast<float>(batch.size());
    }

    /// Backpropagation, and one step of AdamW.
    void learn(Matrix gradient, float rate) {
        for (std::size_t i = layers_.size(); i-- > 0;) {
            Layer& layer = layers_[i];
            const Matrix step = gradient * activations_[i].transpose();
            if (i > 0) {
                const Eigen::Index width = layer.weights.cols() - 1;
                const Matrix below = layer.weights.leftCols(width).transpose() * gradient;
                gradient = (activations_[i].topRows(width).array() > 0).select(below, 0);
            }
            layer.mean = 0.9F * layer.mean + 0.1F * step;
            layer.variance = 0.995F * layer.variance + 0.005F * step.cwiseAbs2();
            layer.weights.array() -=
                rate * (layer.mean.array() / (layer.variance.array().sqrt() + 1e-7F) +
                        weight_decay * layer.weights.array());
        }
    }

    std::vector<float> weights() const {
        std::vector<float> all;
        for (const Layer& layer : layers_) {
            const auto by_row = layer.weights.reshaped<Eigen::RowMajor>();
            all.insert(all.end(), by_row.begin(), by_row.end());
        }
        return all;
    }

private:
    void load(Batch batch) {
        using Packed = Eigen::Matrix<std::int8_t, rated::feature_count, 1>;
        Eigen::Index count = 0;
        for (const Sample* sample : batch) count += std::ssize(sample->moves);
        Matrix& inputs = activations_.front();
        inputs.setOnes(rated::feature_count + 1, count);
        Eigen::Index column = 0;
        for (const Sample* sample : batch) {
            for (const PackedFeatures& move : sample->moves) {
                inputs.col(column++).head<rated::feature_count>() =
                    Eigen::Map<const Packed>(move.data()).cast<float>() * (1 / feature_scale);
            }
        }
    }

    std::vector<Layer> layers_;
    std::vector<Matrix> activations_;
};

/// Predicts the samples in a random order, and passes each batch's gradient on.
Accuracy run_epoch(Trainer& trainer, const std::vector<Sample>& samples, Random& random,
                   const std::function<void(Matrix)>& on_gradient) {
    std::vector<const Sample*> order;
    for (const Sample& sample : samples) {
        order.push_back(&sample);
        std::swap(order.back(), order[random.below(order.size())]);
    }
    Accuracy sums;
    for (std::size_t first = 0; first < order.size(); first += batch_size) {
        const Batch batch = Batch(order).subspan(first, std::min(batch_size, order.size() - first));
        on_gradient(trainer.predict(batch, sums));
    }
    const auto count = static_cast<double>(samples.size());
    return {sums.log_loss / count, sums.top_move_share / count};
}

}  // namespace

std::vector<float> fit_model(const std::vector<Sample>& training,
                             const std::vector<Sample>& held_out, int epochs,
                             const std::function<void(const EpochReport&)>& on_epoch) {
    Random random(1);
    Trainer trainer(random);
    const std::size_t batches = (training.size() - 1) / batch_size + 1;
    const auto steps = static_cast<float>(epochs * batches);
    float step = 0;
    // The rate rises for the first 2% of the steps, and falls to 0 from there.
    const auto learn = [&](Matrix gradient) {
        const float progress = ++step / (steps + 1);
        trainer.learn(std::move(gradient),
                      peak_learning_rate * std::min(50 * progress, 1 - progress));
    };
    for (int epoch = 1; epoch <= epochs; ++epoch) {
        const Accuracy trained = run_epoch(trainer, training, random, learn);
        on_epoch({epoch, trained, run_epoch(trainer, held_out, random, [](const Matrix&) {})});
    }
    return trainer.weights();
}

}  // namespace riposte::human
