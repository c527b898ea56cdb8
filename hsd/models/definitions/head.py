"""From a text's features to class probabilities. Nothing here takes a gradient step on the encoder.

    definitions:  s_c(x) = SCALE cos(x, definition of c)
    examples:     logit_c(x) = a f_c(x) + b (s_c(x) - g_c(x)) + bias_c

f regresses the examples' labels, and g their scores s. So s - g is what the definitions know and
the examples have not yet shown, and it fades as examples come. a, b and the biases are those that
best predict each example from all the others, which calibrates the head with no validation set.

Past `LANDMARKS` examples, the kernel no longer sees every example's rare words, so a linear SVM
over all the n-grams joins in. A fifth of the examples then calibrate the head, and are no
landmarks: left out, a landmark is judged far worse than a new text would be.
"""

from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from sklearn.svm import LinearSVC
from torch import Tensor

from hsd import samplers
from hsd.models.definitions.calibration import TRUST, calibrate
from hsd.models.definitions.features import SCALE
from hsd.models.definitions.kernel import NGRAM_WEIGHT, Kernel, Reading

LANDMARKS = 3072


@dataclass
class Examples:
    """What was learned of the `classes` that have examples."""

    classes: Tensor
    kernel: Kernel
    coefficients: Tensor  # (landmarks, classes): a f - b g
    trust: Tensor  # b
    bias: Tensor
    ngram_weights: np.ndarray | None = None  # (n-grams, classes), past LANDMARKS examples

    @classmethod
    def fit(
        cls, texts: Reading, targets: np.ndarray, scores: Tensor, centre: np.ndarray, seed: int
    ) -> "Examples":
        classes, own, sizes = torch.from_numpy(targets).unique(
            return_inverse=True, return_counts=True
        )
        count = len(classes)
        weights = len(own) / count / sizes[own]  # every class weighs the same
        scores = scores[:, classes]
        middle = weights @ scores / len(own)
        values = torch.stack([F.one_hot(own, count) - 1 / count, scores - middle])
        landmarks = judged = np.arange(len(own))
        if many := len(own) > LANDMARKS:
            taught = samplers.stratified_subset(targets, len(own) - len(own) // 5, seed)
            landmarks = taught[samplers.balanced_subset(targets[taught], LANDMARKS, seed)]
            judged = np.setdiff1d(judged, taught)
        kernel = Kernel.of(texts, landmarks, centre)
        solved, left_out = kernel.regress(texts, torch.cat(list(values), 1), weights)
        (for_f, for_g), (f, g) = solved.split(count, 1), left_out.split(count, 1)
        more = torch.empty(len(judged), 0)
        if lexical := many and count > 1:
            ngrams = kernel.ngrams(texts)
            svm = LinearSVC(C=0.1, class_weight="balanced", random_state=seed)
            margins = svm.fit(ngrams[taught], targets[taught]).decision_function(ngrams[judged])
            more = torch.column_stack([f[judged], torch.from_numpy(margins)])
        a, b, bias, mix = calibrate(f[judged], (values[1] - g)[judged], more, own[judged])
        learned = cls(classes, kernel, (a * for_f - b * for_g).contiguous(), b, bias - b * middle)
        if lexical:
            svm.fit(ngrams, targets)
            learned.coefficients += for_f @ mix[:count]
            learned.bias += torch.from_numpy(svm.intercept_).float() @ mix[count:]
            learned.ngram_weights = svm.coef_.T.astype(np.float32) @ mix[count:].numpy()
        return learned


@dataclass
class Head:
    meanings: Tensor  # (classes, hidden) unit vectors, or zeros where there are no definitions
    offsets: Tensor
    shares: Tensor
    examples: Examples | None = None

    def scores(self, texts: Reading) -> Tensor:
        last = F.normalize(torch.from_numpy(texts.vectors[:, -1]).float())
        return SCALE * last @ self.meanings.T

    def probabilities(self, texts: Reading) -> Tensor:
        return F.normalize(self.balanced(texts).double() * self.shares, p=1)

    def balanced(self, texts: Reading) -> Tensor:
        """The probabilities if all classes were equally common."""
        scores = self.scores(texts)
        chances = (TRUST * scores + self.offsets).softmax(1)
        if not (learned := self.examples):
            return chances
        near = learned.kernel(texts)
        logits = (
            near @ learned.coefficients + learned.trust * scores[:, learned.classes] + learned.bias
        )
        if learned.ngram_weights is not None:
            logits += torch.from_numpy(learned.kernel.ngrams(texts) @ learned.ngram_weights)
        # A class with no example keeps its definition's probability, except close to an example.
        chances *= (2 - 2 * near.amax(1, keepdim=True) / (1 + NGRAM_WEIGHT)).clamp(0, 1)
        chances[:, learned.classes] = 0
        chances[:, learned.classes] = (1 - chances.sum(1, keepdim=True)).clamp(
            min=0
        ) * logits.softmax(1)
        return chances
