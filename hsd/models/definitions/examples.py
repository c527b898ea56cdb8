"""What examples add to the definitions' scores s. The encoder takes no gradient step.

    logit_c(x) = a f_c(x) + b (s_c(x) - g_c(x)) + bias_c

f regresses the examples' labels, and g their scores. So s - g is what the definitions know and the
examples have not yet shown, and it fades as examples come. a, b and the biases are those that best
predict each example from all the others, so there is no validation set.

Past `LANDMARKS` examples, only that many serve the kernel, which then misses many rare words. So a
linear SVM over all the n-grams joins in, and a fifth of the examples are kept aside to calibrate.
"""

from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from scipy.sparse import csr_matrix
from torch import Tensor

from hsd import samplers
from hsd.models.definitions.calibration import calibrate
from hsd.models.definitions.kernel import NGRAM_WEIGHT, Kernel, Reading, Regression

LANDMARKS = 3072


class Lesson:
    """The examples, ready to be regressed on any labelling of them."""

    def __init__(self, texts: Reading, strata: np.ndarray, centre: np.ndarray, seed: int) -> None:
        self.texts, self.seed, self.is_large = texts, seed, len(texts) > LANDMARKS
        landmarks = self.taught = self.judged = np.arange(len(texts))
        if self.is_large:
            # Left out, a landmark is judged far worse than a new text, so no landmark calibrates.
            self.taught = samplers.stratified_subset(strata, len(texts) - len(texts) // 5, seed)
            self.judged = np.setdiff1d(self.judged, self.taught)
            landmarks = self.taught[samplers.balanced_subset(strata[self.taught], LANDMARKS, seed)]
        self.kernel = Kernel.of(texts, landmarks, centre)
        self.regression = Regression(self.kernel, texts)


@dataclass
class Examples:
    """What was learned of the `classes` that have examples."""

    classes: Tensor
    coefficients: Tensor  # (landmarks, classes): a f - b g
    trust: Tensor  # b
    bias: Tensor
    ngram_weights: np.ndarray | None = None  # (n-grams, classes), past LANDMARKS examples

    @classmethod
    def fit(cls, lesson: Lesson, targets: np.ndarray, scores: Tensor) -> Examples:
        classes, gold, sizes = torch.from_numpy(targets).unique(
            return_inverse=True, return_counts=True
        )
        count, judged = len(classes), lesson.judged
        weights = len(gold) / count / sizes[gold]  # every class weighs the same
        usual_scores = weights @ scores[:, classes] / len(gold)
        labels, s = F.one_hot(gold, count) - 1 / count, scores[:, classes] - usual_scores

        coefficients, left_out = lesson.regression.fit(torch.cat([labels, s], 1), weights)
        (of_f, of_g), (f, g) = coefficients.split(count, 1), left_out.split(count, 1)
        svm = _NgramSVM.of(lesson, targets)
        more = torch.column_stack([f[judged], svm.margins]) if svm else torch.empty(len(judged), 0)
        a, b, bias, mix = calibrate(f[judged], (s - g)[judged], more, gold[judged])

        learned = cls(classes, (a * of_f - b * of_g).contiguous(), b, bias - b * usual_scores)
        if svm:
            learned.coefficients += of_f @ mix[:count]
            learned.bias += svm.bias @ mix[count:]
            learned.ngram_weights = (svm.weights @ mix[count:]).numpy()
        return learned

    def correct(self, chances: Tensor, scores: Tensor, near: Tensor, ngrams: csr_matrix) -> Tensor:
        """From the definitions' `chances` to those that the examples give. `near` is the kernel."""
        logits = near @ self.coefficients + self.trust * scores[:, self.classes] + self.bias
        if self.ngram_weights is not None:
            logits += torch.from_numpy(ngrams @ self.ngram_weights)
        # A class with no example keeps its definition's probability, except close to an example.
        closeness = near.amax(1, keepdim=True) / (1 + NGRAM_WEIGHT)
        chances = chances * (2 - 2 * closeness).clamp(0, 1)
        chances[:, self.classes] = 0
        rest = (1 - chances.sum(1, keepdim=True)).clamp(min=0)
        chances[:, self.classes] = rest * logits.softmax(1)
        return chances


@dataclass
class _NgramSVM:
    margins: Tensor  # of the examples kept aside, from an SVM that has not seen them
    weights: Tensor
    bias: Tensor

    @classmethod
    def of(cls, lesson: Lesson, targets: np.ndarray) -> _NgramSVM | None:
        taught = targets[lesson.taught]
        if not lesson.is_large or not 1 < len(set(taught)) == len(set(targets)):
            return None
        from sklearn.svm import LinearSVC

        ngrams = lesson.kernel.tf_idf(lesson.texts)
        svm = LinearSVC(C=0.1, class_weight="balanced", random_state=lesson.seed)
        margins = svm.fit(ngrams[lesson.taught], taught).decision_function(ngrams[lesson.judged])
        svm.fit(ngrams, targets)
        arrays = (margins, svm.coef_.T, svm.intercept_)
        return cls(*(torch.from_numpy(array).float() for array in arrays))
