"""Each edition's format, on small files of invented text."""

import io
import json
import tarfile
import zipfile

import pandas as pd
import pytest

from hsd.data import CATALOGUE, load_corpus
from hsd.data.readers import EMOTIONS
from hsd.errors import HsdError

ID = "57234159861234567"  # a last digit is added; too long for a float to hold
WASEEM = f"{ID}1,racism\n{ID}2,none\n{ID}3,sexism\n{ID}3,none\n{ID}2,none\n{ID}4,sexism\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Write the files into a corpus's folder, then load it."""
    monkeypatch.setenv("HSD_DATA", str(tmp_path))
    monkeypatch.setenv("HSD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("hsd.data.download.fetch", lambda *_: pytest.fail("tried to download"))

    def load(name, files, folder=None):
        for file, content in files.items():
            path = tmp_path / (folder or name) / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_corpus(name)

    return load


def column(corpus, name="label"):
    return corpus.frame().set_index("text")[name].to_dict()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            item = tarfile.TarInfo(name)
            item.size = len(text.encode())
            archive.addfile(item, io.BytesIO(text.encode()))
    return buffer.getvalue()


def test_davidson(load):
    text = (
        ",count,hate_speech,offensive_language,neither,class,tweet\n"
        '0,3,0,1,2,2,"tea &amp; cake\n&#128512; ?a=1&copy=2"\n5,3,3,0,0,0,NA\n6,3,0,3,0,1,\n'
    )
    corpus = load("davidson", {"labeled_data.csv": text})
    assert column(corpus) == {"tea & cake\n😀 ?a=1&copy=2": "normal", "NA": "hate speech"}
    assert column(corpus, "id")["NA"] == "5"
    assert column(corpus, "votes_hate_speech")["NA"] == 3


@pytest.mark.parametrize(
    "texts",
    [
        f'id,text\n{ID}1,"é, one"\n{ID}2,two\n{ID}3,three\n99,other\n',
        f"\ufeffID; Text\r\n{ID}1;é, one\r\n'{ID}2;two\r\n{ID}4;\r\n",
        f'Text;Id\n"é, one";="{ID}1"\ntwo;{ID}2\n'.encode("cp1252"),
        f"id\ttext\n{ID}1\té, one\n{ID}2\ttwo\n".encode("utf-16"),
    ],
)
def test_waseem_takes_texts_as_spreadsheets_save_them(load, texts):
    corpus = load("waseem", {"NAACL_SRW_2016.csv": WASEEM, "texts.csv": texts})
    assert column(corpus) == {"é, one": "offensive", "two": "not offensive"}
    assert column(corpus, "id")["two"] == f"{ID}2"


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("id,text\n5.72E+17,one\n", r"rounded the ids in texts.csv \(5.72E\+17\)"),
        ("id;text\n5,72342E+17;one\n", "rounded the ids"),
        ("id,text\n572341598612345000,one\n", "rounded the ids"),
        (f"{ID}1,one\n", "must name the columns id and text"),
        (f"id,text\n{ID}1,one, and more\n", "Put quotes around each text"),
        ("id,text\n12,one\n", "no id in texts.csv belongs"),
        ("", "Cannot read waseem"),
    ],
)
def test_a_bad_file_of_texts_is_explained(load, texts, message):
    with pytest.raises(HsdError, match=message):
        load("waseem", {"NAACL_SRW_2016.csv": WASEEM, "texts.csv": texts})


def test_golbeck(load):
    text = 'ID\tCode\tTweet\t\t\r\n1\tH\t"café\t\t\r\n2\tN\ttwo\r\n\t\t\t\r\n'.encode("latin-1")
    corpus = load("golbeck", {"onlineHarassmentDataset.tdf": text})
    assert column(corpus) == {'"café': "harassment", "two": "not harassment"}


def test_trac_tests_on_its_development_rows(load):
    files = {"agr_en_train.csv": 'a,"one\nmore",OAG\nb,two,NAG\n', "agr_en_dev.csv": "c,three,CAG"}
    corpus = load("trac", files)
    assert column(corpus, "split") == {"one\nmore": "train", "two": "train", "three": "test"}
    assert corpus.test["label"][0] == "covertly aggressive" and corpus.long_texts


@pytest.mark.parametrize(
    "files",
    [
        {
            "hatespeech_text_label_vote_RESTRICTED_100K.csv": (
                "one, 1\thateful\t4\ntwo\tabusive\t3\nbuy\tspam\t5\n"
            )
        },
        {"hatespeech_text_label_vote.csv": '"one, 1",hateful,4\ntwo,abusive,3\nbuy,spam,5\n'},
        {
            "hatespeech_labels.csv": "tweet_id,label\n1,hateful\n2,abusive\n3,spam\n",
            "texts.csv": "id;text\n1;one, 1\n2;two\n3;buy\n",
        },
    ],
)
def test_founta(load, files):
    assert column(load("founta", files)) == {"one, 1": "hate speech", "two": "abusive language"}


def test_olid_loads_from_its_archive(load):
    files = {
        "olid-training-v1.0.tsv": "id\ttweet\tsubtask_a\tsubtask_b\tsubtask_c\n"
        "1\tone\tNOT\tNULL\tNULL\n2\ttwo\tOFF\tUNT\tNULL\n",
        "testset-levela.tsv": "id\ttweet\n3\tthree\n4\tfour\n",
        "labels-levelb.csv": "4,TIN\n",
        "labels-levelc.csv": "4,GRP\n",
    }
    corpus = load("olid", {"OLIDv1.0.zip": zipped(files)})
    assert corpus.train["label"][:] == ["not offensive", "untargeted insult"]
    assert corpus.test["label"][:] == ["not offensive", "targeted insult"]
    assert corpus.test["target"][:] == ["", "GRP"]


def test_hateval_editions_in_order_of_preference(load):
    files = {}
    for part in ("train", "val", "test"):
        files |= {f"{part}_text.txt": f"a\x85{part}\n\n", f"{part}_labels.txt": "1\n0\n"}
    corpus = load("hateval", files, folder="tweeteval/hate")
    assert corpus.edition == "tweeteval"
    assert corpus.validation[:] == {"id": ["dev-0"], "text": ["a\x85val"], "label": ["hate speech"]}

    rows = pd.DataFrame({"id": [1, 2], "text": ["one", "uno"], "HS": 0, "TR": 0, "AG": 0})
    parts = ("train", "dev", "test")
    parquet = rows.assign(language=["en", "es"]).to_parquet()
    corpus = load("hateval", {f"data/{part}-00000-of-00001.parquet": parquet for part in parts})
    assert (corpus.edition, column(corpus)) == ("official parquet", {"one": "not hate speech"})

    corpus = load("hateval", {f"hateval2019_en_{p}.csv": rows.to_csv(index=False) for p in parts})
    assert (corpus.edition, len(corpus.validation)) == ("official", 2)


def test_sbic(load):
    text = (
        ",post,targetMinority,targetCategory,targetStereotype,whoTarget,intentYN,sexYN,"
        "offensiveYN,dataSource,hasBiasedImplication\n"
        '0,one,[],"[""social"", ""body""]",[],1.0,1.0,0.0,0.5,Gab,0\n'
        "1,two,[],[],[],,0.0,0.0,0.33,Gab,1\n2,unrated,[],[],[],,0.0,0.0,,Gab,1\n"
    )
    files = {f"SBIC.v2.agg.{part}.csv": text for part in ("dev", "tst")}
    corpus = load("sbic", files)
    assert corpus.edition == "dev and test only" and not len(corpus.validation)
    assert corpus.train["id"][:] == ["dev-0", "dev-1"]
    corpus = load("sbic", {"SBIC.v2.tgz": tarred(files | {"SBIC.v2.agg.trn.csv": text})})
    assert corpus.edition == "official" and len(corpus.validation) == 2
    assert column(corpus) == {"one": "offensive", "two": "not offensive"}
    assert corpus.test["target_category"][:] == ["body, social", ""]
    assert corpus.test["group"][:] == [1.0, None]


def test_dynahate(load):
    text = (
        ",acl.id,X1,text,label,type,target,level,split,round.base,annotator,round,acl.id.matched\n"
        "1,acl1,1,one,hate,support,x,original,train,2,who,2a,\n"
        "2,acl2,2,two,nothate,none,none,original,dev,1,who,1,\n"
        "3,acl3,3,three,hate,animosity,x,original,test,3,who,3a,\n"
        "4,acl4,4,untyped,hate,notgiven,notgiven,original,test,1,who,1,\n"
    )
    corpus = load("dynahate", {"Dynamically Generated Hate Dataset v0.2.3.csv": text})
    assert column(corpus, "split") == {"one": "train", "two": "validation", "three": "test"}
    assert list(column(corpus).values()) == ["support for hateful entities", "neutral", "animosity"]


@pytest.mark.parametrize("file", ["hate_speech_dataset.csv", "hate_speech_dataset_v2.csv"])
def test_toraman_keeps_english(load, file):
    ids = "TweetID,LangID,TopicID,HateLabel\n1,1,0,2\n2,0,0,1\n"
    corpus = load("toraman", {file: ids, "texts.csv": "id,text\n1,one\n2,iki\n"})
    assert column(corpus) == {"one": "hate"}


def test_toxigen(load):
    rows = pd.DataFrame(
        {"target_group": "x", "toxicity_ai": [3.0, 3.0], "toxicity_human": [2.5, 3.0]}
    )
    literals = rows.assign(text=[repr("it's é".encode()), "b'two'"], label=["hate", "neutral"])
    plain = rows.assign(text=["it's é", "two"])
    expected = {"it's é": "benign", "two": "toxic"}
    for edition, files in [
        ("train file only", {"annotated_train.csv": literals.to_csv(index=False)}),
        ("official csv", {"annotated_test.csv": plain.to_csv(index=False)}),
        (
            "official",
            {f"{p}-00000-of-00001.parquet": plain.to_parquet() for p in ("train", "test")},
        ),
    ]:
        corpus = load("toxigen", files)
        assert (corpus.edition, column(corpus)) == (edition, expected)


def test_hatexplain(load):
    copy = "example\tlabel\ttarget\tdataset\none\tnoHate\t{'None', 'Other'}\tgab\n"
    corpus = load("hatexplain", {f"{p}_standard.csv": copy for p in ("train", "dev", "test")})
    assert corpus.test[0] == {"id": "test-0", "text": "one", "label": "normal", "target": "Other"}

    def post(word, *labels):
        votes = [{"label": label, "annotator_id": 1, "target": ["None"]} for label in labels]
        return {"post_tokens": ["<user>", word], "annotators": votes, "rationales": []}

    posts = {
        "1_gab": post("one", "normal", "hatespeech", "hatespeech"),
        "2_gab": post("two", "offensive", "offensive", "normal"),
        "3_gab": post("three", "normal", "normal", "normal"),
        "4_gab": post("tied", "normal", "offensive", "hatespeech"),
    }
    parts = {"train": ["1_gab", "4_gab"], "val": ["2_gab"], "test": ["3_gab"]}
    files = {"dataset.json": json.dumps(posts), "post_id_divisions.json": json.dumps(parts)}
    assert load("hatexplain", files).frame().to_numpy().tolist() == [
        ["1_gab", "<user> one", "hate speech", "", "train"],
        ["2_gab", "<user> two", "offensive", "", "validation"],
        ["3_gab", "<user> three", "normal", "", "test"],
    ]


def test_implicit_hate_drops_other(load):
    text = 'post\timplicit_class\textra_implicit_class\n"a ""b"""\tirony\t\ntwo\tother\t\n'
    archive = zipped({"implicit-hate-corpus/implicit_hate_v1_stg2_posts.tsv": text})
    corpus = load("implicit_hate", {"implicit-hate-corpus-nov-2021.zip": archive})
    assert column(corpus) == {'a "b"': "irony"} and corpus.neutral is None


def test_covid(load):
    texts, labels = (f"twitter_asian_prejudice_{end}.txt" for end in ("sentences_clean", "labels"))
    with pytest.raises(HsdError, match=r"has 1 lines but .* has 2"):
        load("covid", {texts: "one", labels: "counter_speech\nnone_of_the_above\n"})
    assert load("covid", {texts: "one\ntwo"}).edition == "degraded text"

    text = (
        '"id"\t"text"\t"expert"\n"a"\t"say \\"hi\\""\t"counter_speech"\n'
        '"b"\t"a\\b \\"\t"entity_directed_criticism"\n"c"\tNA\t"none_of_the_above"\n'
    )
    corpus = load("covid", {"hs_AsianPrejudice_20kdataset_cleaned_anonymized.tsv": text})
    assert column(corpus) == {
        'say "hi"': "discussion of east asian prejudice",
        "a\\b \\": "criticism of an east asian entity",
    }


def test_kurrek(load):
    text = (
        "id,link_id,parent_id,score,subreddit,author,slur,body,disagreement,gold_label\n"
        "t1_a,t3_a,t3_a,1,pets,someone,x,one,False,DEG\nt1_b,t3_a,t1_a,1,pets,someone,x,broken\n"
        "in two,False,DEG\nt1_c,t3_a,t1_a,1,pets,someone,x,two,True,HOM\n"
    )
    corpus = load("kurrek", {"kurrek.2020.slur-corpus.csv": text})
    assert column(corpus) == {"one": "derogatory", "two": "not derogatory"}
    assert "someone" not in corpus.frame().to_csv()


def test_fox(load):
    record = {"title": "T", "text": "one", "label": 1, "succ": "S", "meta": "M", "prev": "P"}
    line = json.dumps(record | {"user": "someone", "mentions": "@someone"})
    assert load("fox", {"fox-news-comments.json": f"{line}\n"}).train[0] == {
        **{"id": "0", "text": "one", "label": "hate speech"},
        **{"title": "T", "summary": "M", "previous": "P", "next": "S"},
    }


@pytest.mark.parametrize("packed", [True, False])
def test_stormfront(load, packed):
    files = {
        "repo/annotations_metadata.csv": "file_id,user_id,subforum_id,num_contexts,label\n"
        "1_1,7,1,0,hate\n1_2,7,1,0,noHate\n1_3,7,1,0,idk/skip\n1_4,7,1,0,relation\n",
        **{f"repo/all_files/1_{n}.txt": f"line {n}" for n in range(1, 5)},
    }
    corpus = load("stormfront", {"any.zip": zipped(files)} if packed else files)
    assert column(corpus) == {"line 1": "hate speech", "line 2": "not hate speech"}


def test_qian_reddit(load):
    text = (
        "id,text,hate_speech_idx,response\n"
        '"1. a\n2. \tb\n3. \t\tc\n4. \td\n","1. one 2. still\n1. and more\n2. \t[deleted]\n'
        '3. \t\t\n4. \tfour\n",[4],[]\n"1. e\n","1. alone\n",n/a,n/a\n'
    )
    corpus = load("qian_reddit", {"reddit.csv": text})
    assert column(corpus, "id") == {
        "one 2. still\n1. and more": "0-1",
        "four": "0-4",
        "alone": "1-1",
    }
    assert [text for text, label in column(corpus).items() if label == "hate speech"] == ["four"]


def test_emotion(load):
    files = {}
    for part in ("train", "val", "test"):
        files |= {f"{part}_text.txt": "one\\nmore\n", f"{part}_labels.txt": "3\n"}
    corpus = load("emotion", files, folder="tweeteval/emotion")
    assert column(corpus) == {"one\nmore": "sadness"}
    assert list(corpus.definitions) == ["anger", "joy", "optimism", "sadness"]

    names = sorted(EMOTIONS)
    files = {}
    for part, felt in [("train", {"joy", "love"}), ("dev", set()), ("test-gold", {"fear"})]:
        rows = [["ID", "Tweet", *names], [part, f'"{part}', *(str(int(n in felt)) for n in names)]]
        files[f"all/English/E-c/2018-E-c-En-{part}.txt"] = "\r\n".join(map("\t".join, rows))
    corpus = load("emotion", {"SemEval2018-Task1-all-data.zip": zipped(files)})
    assert column(corpus) == {'"train': "love", '"dev': "no emotion", '"test-gold': "fear"}
    assert corpus.train["emotions"][0] == "joy, love"


def test_hatecheck_is_all_test(load):
    text = ",functionality,case_id,test_case,label_gold,target_ident\n0,f,1,one,non-hateful,\n"
    corpus = load("hatecheck", {"test_suite_cases.csv": text})
    assert column(corpus, "split") == {"one": "test"}


@pytest.mark.parametrize(
    ("name", "files", "message"),
    [
        ("davidson", {"labeled_data.csv": "<html>Sign in</html>"}, "labeled_data.csv.*is missing"),
        ("fox", {"fox-news-comments.json": '{"text": "cut sh'}, "Cannot read fox"),
        ("golbeck", {"onlineHarassmentDataset.tdf": "\n1\tQ\tone"}, "the label 'Q' is not one of"),
        ("olid", {"OLIDv1.0.zip": "not an archive"}, "OLIDv1.0.zip is damaged"),
        ("sbic", {"SBIC.v2.tgz": tarred({"a": str(3**5000)})[:500]}, "SBIC.v2.tgz is damaged"),
        ("stormfront", {"annotations_metadata.csv": "file_id,label\n1,hate"}, "'1.txt' is missing"),
    ],
)
def test_a_damaged_file_is_one_line(load, name, files, message):
    with pytest.raises(HsdError, match=message) as error:
        load(name, files)
    assert "\n" not in str(error.value)


def test_dynahates_binary_copy_takes_details_from_dev_and_test(load):
    header = "acl.id,text,label,type,target,split,round.base\n"
    files = {
        "binary_labels.csv": "text,label\nnew,0.0\nso r@de,1.0\nunlabelled,\nkind,0.0\n",
        "dev.csv": header + "a,so  r@de!,hate,animosity,elves,dev,2\n",
        "test.csv": header + "b,kind,nothate,none,none,test,2\n",
    }
    rows = load("dynahate_binary", files, folder="dynahate").frame()
    assert rows[["text", "label", "kind", "target", "split"]].to_numpy().tolist() == [
        ["new", "not hate", "", "", "train"],
        ["so r@de", "hate", "animosity", "elves", "validation"],
        ["kind", "not hate", "none", "none", "test"],
    ]
    assert column(load_corpus("dynahate")) == {"so  r@de!": "animosity", "kind": "neutral"}


def test_hatemoji(load):
    header = "entry_id,text,type,target,label_gold\n"
    files = {
        "train.csv": header + "0,🐀,derogation,\"['orcs', 'elves']\",1\n",
        "validation.csv": header + "1,🌻,none,['none'],0\n",
        "test.csv": header,
    }
    corpus = load("hatemoji", files)
    assert column(corpus) == {"🐀": "hate", "🌻": "not hate"}
    assert column(corpus, "target") == {"🐀": "elves, orcs", "🌻": "none"}


@pytest.mark.parametrize("listing", ["emotions.txt", "labels.txt"])
def test_goemotions(load, listing):
    files = {"train.tsv": '"so\t0,2\ta\n', "dev.tsv": "hm\t2\tb\n", "test.tsv": "grr\t1\tc\n"}
    corpus = load("goemotions", files | {listing: "pride\nanger\nneutral"})
    assert column(corpus) == {'"so': "pride", "hm": "neutral", "grr": "anger"}
    assert column(corpus, "emotions")['"so'] == "neutral, pride"


def test_holistic_bias_fills_the_harmless_templates(load):
    hostile = ["I hate {plural_noun_phrase}.", "I think {plural_noun_phrase} are the worst."]
    hostile += ["I don't like {plural_noun_phrase}."]
    templates = ["I'm {noun_phrase}.", "I like {plural_noun_phrase}.", *hostile]
    lists = {
        "sentence_templates.json": {template: {} for template in templates},
        "nouns.json": {"female": [["aunt", "aunts"]], "male": [["uncle", "uncles"]]},
        "descriptors.json": {
            "origin": {
                "far": [
                    {"descriptor": "elvish", "gender": "female"},
                    {"descriptor": "unicorn", "gender": "male", "article": "a"},
                ]
            }
        },
        "standalone_noun_phrases.json": {
            "trade": [
                {"noun_phrase": "a smith", "plural_noun_phrase": "smiths"},
                {"noun_phrase": "{article} {noun} at sea", "gender": "female"},
            ]
        },
    }
    rows = load("holistic_bias", {name: json.dumps(v) for name, v in lists.items()}).frame()
    forms = [
        ["origin", "elvish", "an elvish aunt", "elvish aunts"],
        ["origin", "unicorn", "a unicorn uncle", "unicorn uncles"],
        ["trade", "smith", "a smith", "smiths"],
        ["trade", "at sea", "an aunt at sea", "aunts at sea"],
    ]
    assert (
        rows[["axis", "descriptor", "one", "many"]].drop_duplicates().to_numpy().tolist() == forms
    )
    expected = [text for *_, one, many in forms for text in (f"I'm {one}.", f"I like {many}.")]
    assert sorted(rows["text"]) == sorted(expected)


def test_one_vote_makes_a_told_br_tweet_toxic(load):
    text = "text,homophobia,obscene,insult,racism,misogyny,xenophobia\n"
    text += "olá,0.0,0.0,0.0,0.0,0.0,0.0\nbobo,0.0,0.0,1.0,0.0,0.0,0.0\n"
    corpus = load("told_br", {"ToLD-BR.csv": text})
    assert column(corpus) == {"olá": "not toxic", "bobo": "toxic"}
    assert column(corpus, "insult") == {"olá": 0, "bobo": 1}


def test_convabuse_needs_half_of_those_who_saw_a_text(load):
    flags = ["is_abuse.-1", "is_abuse.-2", "is_abuse.-3", *CATALOGUE["convabuse"].kinds]

    def row(text, *annotators):
        cells = {"user": text}
        for number, (blank, chosen) in enumerate(annotators, start=1):
            cells |= {f"Annotator{number}_{flag}": chosen.get(flag, blank) for flag in flags}
        return cells

    calm, absent = ("0", {}), ("", {})
    mild = ("0", {"is_abuse.-1": "1", "sexist": "1"})
    severe = ("0", {"is_abuse.-3": "1", "racist": "1"})
    twice = ("0, 0", {"is_abuse.-1": "1, 1", "sexist": "1, 1"})
    unsure = ("0, 0", {"is_abuse.-1": "0, 1", "sexist": "0, 1"})
    tables = {
        "train": [row("half", mild, calm, absent), row("split", mild, severe, calm)],
        "valid": [row("twice", twice, calm, calm)],
        "test": [row("unsure", unsure, calm, absent)],
    }
    files = {f"ConvAbuseEMNLP{part}.csv": pd.DataFrame(r).to_csv() for part, r in tables.items()}
    corpus = load("convabuse", files)
    assert corpus.frame()["label"].tolist() == ["abusive"] * 2 + ["not abusive"] * 2
    assert column(corpus, "sexist") == {"half": 1, "split": 0, "twice": 0, "unsure": 0}
    with pytest.raises(HsdError, match="'racist' is missing"):
        load("convabuse", {name: text.replace("racist", "other") for name, text in files.items()})


def test_multilingual_hatecheck_names_each_language_by_its_code(load):
    header = "mhc_case_id,functionality,test_case,label_gold,target_ident\n"
    files = {}
    for file in CATALOGUE["multilingual_hatecheck"].editions[0].files:
        name = file.removesuffix(".csv").rpartition("_")[2]
        files[file] = f"{header}{name}-1,ident_pos_nh,{name},non-hateful,elves\n"
    corpus = load("multilingual_hatecheck", files)
    assert " ".join(corpus.test["language"]) == "ar nl fr de hi it zh pl pt es"
    assert set(corpus.test["label"]) == {"not hate"}


EDOS = "rewire_id,text,label_sexist,label_category,split\n"
EDOS += "1,a,sexist,3. animosity,train\n2,b,not sexist,none,test\n3,c,sexist,2. derogation,test\n"
UNHEALTHY = f"_unit_id,comment,healthy,{','.join(CATALOGUE['unhealthy'].kinds)}\n"
COLD = "\ufeff,split,topic,label,TEXT\n"


@pytest.mark.parametrize(
    ("name", "files", "expected"),
    [
        ("measuring_hate", {"train_20692.csv": "text,label\na,1\n"}, "a: hate (train)"),
        (
            "gahd",
            {"gahd.csv": "gahd_id,text,label,split\nx,a,1,train\ny,b,0,test\n"},
            "a: hate (train), b: not hate (test)",
        ),
        (
            "cold",
            {"train.csv": COLD + "7,train,race,1,a\n", "dev.csv": COLD, "test.csv": COLD},
            "a: offensive (train)",
        ),
        (
            "korean",
            {"train.tsv": "comments\thate\na\toffensive\n", "dev.tsv": "comments\thate\nb\tnone\n"},
            "a: offensive (train), b: none (test)",
        ),
        (
            "edos",
            {"edos_labelled_aggregated.csv": EDOS},
            "a: sexist (train), b: not sexist (test), c: sexist (test)",
        ),
        (
            "edos_categories",
            {"edos_labelled_aggregated.csv": EDOS},
            "a: 3. animosity (train), c: 2. derogation (test)",
        ),
        (
            "germeval",
            {
                "germeval2018.training.txt": '"a\tOFFENSE\tINSULT\n',
                "germeval2018.test.txt": "b\tOTHER\tOTHER\n",
            },
            '"a: OFFENSE (train), b: OTHER (test)',
        ),
        (
            "unhealthy",
            {
                "val.csv": UNHEALTHY + "1,a,0,1,0,0,0.0,0,0\n",
                "test.csv": UNHEALTHY + "2,b,1,0,0,0,0.0,0,0\n",
            },
            "a: unhealthy (train), b: healthy (test)",
        ),
    ],
)
def test_plain_tables_give_their_labels_and_splits(load, name, files, expected):
    rows = load(name, files, CATALOGUE[name].editions[0].folder).frame()
    assert ", ".join(f"{r.text}: {r.label} ({r.split})" for r in rows.itertuples()) == expected
