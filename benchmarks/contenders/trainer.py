"""transformers' Trainer. With `tuned`, it uses bf16 and puts texts of like length together."""

from timing import JOB, report
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    Trainer,
    TrainingArguments,
    set_seed,
)

settings, classes = JOB["settings"], sorted(set(JOB["labels"]))
tuning = {"bf16": True, "train_sampling_strategy": "group_by_length"} if JOB["tuned"] else {}


def tokenize(tokenizer: AutoTokenizer, texts: list[str]) -> list[dict]:
    ids = tokenizer(texts, truncation=True, max_length=settings["max_length"])["input_ids"]
    return [{"input_ids": row} for row in ids]


def fit(_: None) -> Trainer:
    set_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(settings["encoder"])
    rows = zip(tokenize(tokenizer, JOB["texts"]), JOB["labels"], strict=True)
    arguments = TrainingArguments(
        "trainer",
        use_cpu=True,
        save_strategy="no",
        num_train_epochs=settings["epochs"],
        learning_rate=settings["learning_rate"],
        per_device_train_batch_size=settings["batch_size"],
        per_device_eval_batch_size=64 if JOB["tuned"] else 8,
        **tuning,
    )
    trainer = Trainer(
        AutoModelForSequenceClassification.from_pretrained(
            settings["encoder"], num_labels=len(classes)
        ),
        arguments,
        train_dataset=[row | {"label": classes.index(label)} for row, label in rows],
        processing_class=tokenizer,
    )
    trainer.train()
    return trainer


def predict(trainer: Trainer) -> list[str]:
    rows = tokenize(trainer.processing_class, JOB["test"])
    order = list(range(len(rows)))
    if JOB["tuned"]:  # sorted here, since Trainer's own grouping would lose the rows' order
        trainer.args.train_sampling_strategy = "random"
        order.sort(key=lambda row: len(rows[row]["input_ids"]))
    best = trainer.predict([rows[row] for row in order]).predictions.argmax(1)
    return [classes[number] for _, number in sorted(zip(order, best, strict=True))]


report(fit, predict)
