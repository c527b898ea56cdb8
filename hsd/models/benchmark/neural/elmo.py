"""ELMo (Peters et al. 2018), from its official `options.json` and HDF5 weights.

A character CNN gives each word a vector. Two stacks of LSTMs then read those, one forwards and one
backwards. A word's embedding is the mean of the three layers.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from hsd.cache import ArrayCache
from hsd.errors import HsdError, require_extra
from hsd.models.benchmark.neural.embeddings import Words

START, END, WORD_START, WORD_END, PADDING = range(256, 261)  # after the 256 bytes
State = dict[tuple[int, int], tuple[Tensor, Tensor]]  # per direction and layer: output and cell


class Elmo:
    def __init__(self, folder: Path, fingerprint: str) -> None:
        self.fingerprint = fingerprint
        self.weights: dict[str, Tensor] = {}

        def keep(name: str, item: object) -> None:
            if hasattr(item, "shape"):
                self.weights[name] = torch.from_numpy(item[()])  # type: ignore[index]

        try:
            [options], [weights] = folder.glob("*options.json"), folder.glob("*weights.hdf5")
            self.options = json.loads(options.read_bytes())
            with require_extra("h5py", "embeddings").File(weights) as file:
                file.visititems(keep)
        except HsdError:
            raise
        except (ValueError, OSError) as error:
            raise HsdError(
                f"{folder} must hold one *options.json and one whole *weights.hdf5 of ELMo."
            ) from error

    def __call__(self, texts: Sequence[Words]) -> list[Tensor]:
        """Each text starts from a fresh state, so its vectors are its own, and can be cached."""
        found = ArrayCache("elmo").remember(
            self.fingerprint,
            [text.words for text in texts],
            lambda new: [layers.mean(0).numpy() for layers in self.layers(new, {})],
            "float32",
        )
        return [
            torch.from_numpy(flat).view(len(text.words), -1)
            for flat, text in zip(found, texts, strict=True)
        ]

    def layers(self, texts: Sequence[Sequence[str]], state: State) -> list[Tensor]:
        """(layers, words, size) per text. `state` is where the LSTMs start, and is updated."""
        words = [self._words([[START], *(list(w.encode()) for w in text), [END]]) for text in texts]
        forwards = self._stack(words, 0, state)
        backwards = self._stack([own.flip(0) for own in words], 1, state)
        return [
            torch.cat([ahead, behind.flip(1)], dim=2)[:, 1:-1]
            for ahead, behind in zip(forwards, backwards, strict=True)
        ]

    def _words(self, spellings: list[list[int]]) -> Tensor:
        options, weights = self.options["char_cnn"], self.weights
        width = options["max_characters_per_token"]
        framed = [[WORD_START, *word[: width - 2], WORD_END] for word in spellings]
        ids = torch.tensor([word + [PADDING] * (width - len(word)) for word in framed])
        characters = weights["char_embed"][ids].transpose(1, 2)  # (words, size, width)
        maxima = [
            F.conv1d(characters, weights[f"CNN/W_cnn_{n}"][0].permute(2, 1, 0)).amax(2)
            + weights[f"CNN/b_cnn_{n}"]
            for n in range(len(options["filters"]))
        ]
        states = getattr(torch, options["activation"])(torch.cat(maxima, dim=1))
        for n in range(options["n_highway"]):
            gate = self._dense(states, f"CNN_high_{n}", "carry").sigmoid()
            changed = self._dense(states, f"CNN_high_{n}", "transform").relu()
            states = gate * changed + (1 - gate) * states
        return self._dense(states, "CNN_proj", "proj")

    def _dense(self, states: Tensor, group: str, name: str) -> Tensor:
        return states @ self.weights[f"{group}/W_{name}"] + self.weights[f"{group}/b_{name}"]

    def _stack(self, texts: list[Tensor], direction: int, state: State) -> list[Tensor]:
        options, lengths = self.options["lstm"], torch.tensor([len(text) for text in texts])
        layers = [pad_sequence(texts)]  # (positions, texts, size)
        for layer in range(options["n_layers"]):
            name = f"RNN_{direction}/RNN/MultiRNNCell/Cell{layer}/LSTMCell"
            matrix, bias, project = (self.weights[f"{name}/{p}"] for p in ("W_0", "B", "W_P_0"))
            fresh = torch.zeros_like(layers[0][0]), torch.zeros(len(texts), options["dim"])
            output, cell = state.get((direction, layer), fresh)
            outputs = []
            for position, inputs in enumerate(layers[-1]):
                write, new, forget, show = (torch.cat([inputs, output], 1) @ matrix + bias).chunk(
                    4, 1
                )
                # TensorFlow adds 1 to the forget gate as it runs, so the file's bias lacks it.
                next_cell = write.sigmoid() * new.tanh() + (forget + 1).sigmoid() * cell
                next_cell = next_cell.clamp(-options["cell_clip"], options["cell_clip"])
                shown = (show.sigmoid() * next_cell.tanh()) @ project
                running = (position < lengths)[:, None]
                cell = next_cell.where(running, cell)
                output = shown.clamp(-options["proj_clip"], options["proj_clip"]).where(
                    running, output
                )
                outputs.append(output)
            state[direction, layer] = output, cell
            skip = layers[-1] if layer and options["use_skip_connections"] else 0
            layers.append(torch.stack(outputs) + skip)
        stacked = torch.stack(layers)
        return [stacked[:, :length, row] for row, length in enumerate(lengths)]


load = lru_cache(maxsize=1)(Elmo)
