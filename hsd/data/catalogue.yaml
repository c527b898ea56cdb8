# Every corpus that hsd knows. The fields are explained in catalogue.py.
# Definitions are our paraphrases. Models read them, so editing one changes scores.

# ---- Training domains of Define Your Terms

waseem:
  role: training
  citation: "Waseem and Hovy (2016). Hateful Symbols or Hateful People? NAACL Student Research Workshop."
  licence: not stated
  source: https://github.com/zeeraktalat/hatespeech
  advice: Only tweet ids are published. Collect the tweets and save them with the columns id,text as texts.csv
  neutral: not offensive
  definitions:
    offensive: >-
      The text is sexist or racist. It uses a slur, attacks, silences or stereotypes a minority,
      misrepresents one with baseless claims, or defends or promotes sexism, xenophobia or hate.
    not offensive: >-
      The text is neither sexist nor racist. It chats, reports or argues without slurs, and does
      not attack, silence or stereotype women or any minority.
  codes: {racism: offensive, sexism: offensive, none: not offensive}
  editions:
    - name: texts by id
      reader: by_id
      files: {NAACL_SRW_2016.csv: all, texts.csv: texts}
      header: [id, label]
      columns: {id: id, text: text, label: label, category: label}
      downloads:
        - url: https://raw.githubusercontent.com/zeeraktalat/hatespeech/be3196031df95e4537f382bf55967b741fa19b5c/NAACL_SRW_2016.csv

golbeck:
  role: training
  citation: "Golbeck et al. (2017). A Large Labeled Corpus for Online Harassment Research. WebSci."
  licence: on request, under the authors' terms of use
  source: the paper's first author
  advice: Ask the paper's first author for onlineHarassmentDataset.tdf and put it
  neutral: not harassment
  definitions:
    harassment: >-
      The text is deeply bigoted or means to upset or frighten. It shocks on purpose, threatens or
      hounds someone, or shows hatred of a race, religion, gender or sexual orientation.
    not harassment: >-
      The text does not clearly set out to upset, frighten or degrade anyone. It may be blunt or
      touch a sensitive subject, but stops short of plain bigotry, threats and intimidation.
  codes: {H: harassment, N: not harassment}
  editions:
    - name: official
      reader: golbeck
      files: {onlineHarassmentDataset.tdf: all}

davidson:
  role: training
  citation: "Davidson, Warmsley, Macy and Weber (2017). Automated Hate Speech Detection and the Problem of Offensive Language. ICWSM."
  licence: MIT
  commercial: true
  source: https://github.com/t-davidson/hate-speech-and-offensive-language
  neutral: normal
  definitions:
    hate speech: >-
      The text expresses hatred of a group, or sets out to demean, humiliate or insult people for
      belonging to it. It may also threaten them or call for violence.
    offensive: >-
      The text uses crude or insulting words, which may include slurs that could hurt a
      disadvantaged group, but it does not express hatred of that group.
    normal: >-
      The text is ordinary talk, news or opinion. It expresses no hatred of any group and uses no
      word in an insulting or obscene way.
  codes: {"0": hate speech, "1": offensive, "2": normal}
  editions:
    - name: official
      files: {labeled_data.csv: all}
      columns:
        id: "Unnamed: 0"
        text: tweet
        label: class
        votes_hate_speech: hate_speech
        votes_offensive: offensive_language
        votes_normal: neither
      numbers: [votes_hate_speech, votes_offensive, votes_normal]
      downloads:
        - url: https://raw.githubusercontent.com/t-davidson/hate-speech-and-offensive-language/cb50f7e9eb855a99abc51423bf40df0e26d6fe30/data/labeled_data.csv
          sha256: fcb8bc7c68120ae4af04a5b9acd58585513ede11e1548ebf36a5c2040b6f6281

trac:
  role: training
  citation: "Kumar, Ojha, Malmasi and Zampieri (2018). Benchmarking Aggression Identification in Social Media. TRAC."
  licence: Apache 2.0 (the repository's)
  commercial: true
  source: https://github.com/kmi-linguistics/trac-1
  long_texts: true
  neutral: non-aggressive
  definitions:
    overtly aggressive: >-
      The text attacks someone openly. Its aggression is plain from the wording or the way the
      sentence is built, as in name-calling, curses, threats or hostile commands.
    covertly aggressive: >-
      The text attacks someone indirectly. Its aggression hides behind sarcasm, mockery, a
      rhetorical question or false politeness, with no openly hostile wording.
    non-aggressive: >-
      The text attacks nobody, openly or indirectly. It informs, asks, praises or gives an opinion
      in a calm and sincere way.
  codes: {OAG: overtly aggressive, CAG: covertly aggressive, NAG: non-aggressive}
  editions:
    - name: official
      files: {agr_en_train.csv: train, agr_en_dev.csv: dev}
      header: [id, text, label]
      columns: {id: id, text: text, label: label}
      downloads:
        - url: https://raw.githubusercontent.com/kmi-linguistics/trac-1/cc0ec40468e2bbe9549c30ee8d016424479cd9bf/english/agr_en_train.csv
          sha256: 3438d44fdc1df17fa9cf20bf0330f3e266483eb2a8c24d79631b5355a1143dac
        - url: https://raw.githubusercontent.com/kmi-linguistics/trac-1/cc0ec40468e2bbe9549c30ee8d016424479cd9bf/english/agr_en_dev.csv
          sha256: c1aa30260f227a08db31c5ba1a8ea182670f13b3cdf16b94941685a510a3364c

founta:
  role: training
  citation: "Founta et al. (2018). Large Scale Crowdsourcing and Characterization of Twitter Abusive Behavior. ICWSM."
  licence: not stated; the texts are on request
  source: https://zenodo.org/record/3706866
  advice: >-
    Request hatespeech_text_label_vote_RESTRICTED_100K.csv at https://zenodo.org/record/3706866,
    or collect the tweets as texts.csv with the columns id,text, and put the file
  neutral: normal
  definitions:
    hate speech: >-
      The text expresses hatred of a person or group, or sets out to demean, humiliate or insult
      them, because of race, religion, ethnic origin, sexual orientation, disability or gender.
    abusive language: >-
      The text is very rude or hurtful and uses profanity, either to put someone or something down
      or to vent strong feeling.
    normal: >-
      The text is everyday talk, news or opinion. It has no hurtful profanity and shows no hatred
      of anyone for who they are.
  codes: {hateful: hate speech, abusive: abusive language, normal: normal, spam: null}
  editions:
    - &founta
      name: official
      reader: founta
      files: {hatespeech_text_label_vote_RESTRICTED_100K.csv: all}
      header: [text, label, votes]
      columns: {text: text, label: label, votes: votes}
      numbers: [votes]
    - <<: *founta
      files: {hatespeech_text_label_vote.csv: all}
    - name: texts by id
      reader: by_id
      files: {hatespeech_labels.csv: all, texts.csv: texts}
      columns: {id: tweet_id, text: text, label: label}
      downloads:
        - url: https://raw.githubusercontent.com/ENCASEH2020/hatespeech-twitter/904f78b4fbe44ad18c198bfc8a796f650fb72676/hatespeech_labels.csv

olid:
  role: training
  citation: "Zampieri et al. (2019). Predicting the Type and Target of Offensive Posts in Social Media. NAACL."
  licence: not stated
  source: https://sites.google.com/site/offensevalsharedtask/olid
  advice: Get OLIDv1.0.zip from https://sites.google.com/site/offensevalsharedtask/olid and put it
  neutral: not offensive
  definitions:
    targeted insult: >-
      The text insults or threatens a particular target, which may be a person, a group, or
      something else such as an organisation or an event.
    untargeted insult: >-
      The text swears or uses other unacceptable language, but aims it at nobody. The profanity is
      general, with no person or group under attack.
    not offensive: >-
      The text is civil. It states a fact, an opinion or a feeling with no insult, no threat and no
      swearing of any kind.
  codes: {TIN: targeted insult, UNT: untargeted insult, "NULL": not offensive}
  editions:
    - name: official
      reader: olid
      files: {olid-training-v1.0.tsv: train, testset-levela.tsv: test, labels-levelb.csv: labels}
      separator: "\t"
      columns: {id: id, text: tweet, label: subtask_b, target: subtask_c}

hateval:
  role: training
  citation: "Basile et al. (2019). SemEval-2019 Task 5: Multilingual Detection of Hate Speech Against Immigrants and Women in Twitter. SemEval."
  licence: CC BY-NC 4.0
  commercial: false
  source: http://hatespeech.di.unito.it/hateval.html
  neutral: not hate speech
  definitions:
    hate speech: >-
      The text spreads, incites or justifies hatred or violence against immigrants or women. It
      dehumanises, intimidates, insults, stereotypes, objectifies or sexually harasses them because
      they belong to that group.
    not hate speech: >-
      The text shows no hatred of immigrants or women as such. It may discuss them, or be vulgar,
      blasphemous, defamatory or hostile to some other target.
  codes: {"1": hate speech, "0": not hate speech}
  editions:
    - &hateval
      name: official
      files:
        hateval2019_en_train.csv: train
        hateval2019_en_dev.csv: dev
        hateval2019_en_test.csv: test
      columns: {text: text, label: HS, individual: TR, aggressive: AG}
      numbers: [individual, aggressive]
    - <<: *hateval
      name: official parquet
      files:
        train-00000-of-00001.parquet: train
        dev-00000-of-00001.parquet: dev
        test-00000-of-00001.parquet: test
      where: {language: en}
    - name: tweeteval
      reader: lines
      folder: tweeteval/hate
      files: &tweeteval
        train_text.txt: train
        train_labels.txt: labels
        val_text.txt: dev
        val_labels.txt: labels
        test_text.txt: test
        test_labels.txt: labels
      downloads:
        - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/datasets/hate/train_text.txt
          sha256: 6572bb3a42143128a5dfa99af8debeb0668e637c34b2d1e3140dac47316fe2c2
        - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/datasets/hate/train_labels.txt
          sha256: 4e8fde025a453a25c94632794254131dedeac4e57228ad64157c41571cc88f71
        - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/datasets/hate/val_text.txt
          sha256: 1ff78b1ed4c5ce43284b9eba32eb7d60c6d45d0d1b3b4d6df456ae01640764f1
        - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/datasets/hate/val_labels.txt
          sha256: 5092badf1a0e70036ea6264bcd0b78afc07d0f4a512fa6af34c2c4973600656b
        - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/datasets/hate/test_text.txt
          sha256: bc4762876a8dd8baa55c3cd7b03108e3231a5d691e80b8b1ef97c5be31b9da9a
        - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/datasets/hate/test_labels.txt
          sha256: c14adca6b3627616a835c5ccea8a1cceb0235cd79417257f093eb0e16a69c62f

sbic:
  role: training
  citation: "Sap et al. (2020). Social Bias Frames: Reasoning about Social and Power Implications of Language. ACL."
  licence: CC BY 4.0
  commercial: true
  source: https://maartensap.com/social-bias-frames/
  neutral: not offensive
  definitions:
    offensive: >-
      The text is rude, disrespectful or toxic overall, so that someone could take offence at it,
      whether or not they are its target.
    not offensive: >-
      The text is respectful or harmless overall. Nothing in it is rude or toxic, and nobody who
      read it would be likely to take offence.
  editions:
    - &sbic
      name: official
      reader: sbic
      files: {SBIC.v2.agg.trn.csv: train, SBIC.v2.agg.dev.csv: dev, SBIC.v2.agg.tst.csv: test}
      columns:
        text: post
        label: label
        offensiveness: offensiveYN
        intent: intentYN
        lewd: sexYN
        group: whoTarget
        target_category: targetCategory
        target: targetMinority
        implication: targetStereotype
        source: dataSource
      numbers: [offensiveness, intent, lewd, group]
      downloads:
        - url: https://maartensap.com/social-bias-frames/SBIC.v2.tgz
          sha256: 07cabae1ee0289392ea11b494c0012578bd39a582d58dc5ebd8edc3deda6bc5b
    - <<: *sbic
      name: dev and test only
      files: {SBIC.v2.agg.dev.csv: dev, SBIC.v2.agg.tst.csv: test}
      downloads: []

dynahate: &dynahate_entry
  role: training
  citation: "Vidgen, Thrush, Waseem and Kiela (2021). Learning from the Worst: Dynamically Generated Datasets to Improve Online Hate Detection. ACL."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/bvidgen/Dynamically-Generated-Hate-Speech-Dataset
  neutral: neutral
  definitions:
    derogation: >-
      The text openly attacks a group of people. It insults, demeans or demonises them in so many
      words, leaving nothing to be inferred.
    animosity: >-
      The text abuses a group of people in a veiled or subtle way. The hostility is implied, by
      hints and insinuation, and is never stated outright.
    threatening: >-
      The text declares an intention to harm a group or its members, approves of harming them, or
      urges other people to do so.
    support for hateful entities: >-
      The text openly praises, justifies or backs a hateful act, event, organisation, trope or
      person, such as a genocide, a hate group or its leader.
    dehumanization: >-
      The text describes or treats a group of people as less than human, for example as animals,
      vermin, filth or a disease.
    neutral: >-
      The text shows no hate for any group. It may mention identities, swear, complain or speak
      against prejudice, but it does not demean or threaten people for who they are.
  codes:
    derogation: derogation
    animosity: animosity
    threatening: threatening
    support: support for hateful entities
    dehumanization: dehumanization
    none: neutral
    notgiven: null  # the first round's hate has no type
  editions:
    - &dynahate
      name: official
      files: {Dynamically Generated Hate Dataset v0.2.3.csv: all}
      columns: {id: acl.id, text: text, label: type, part: split, target: target, round: round.base}
      numbers: [round]
      downloads:
        - url: https://raw.githubusercontent.com/bvidgen/Dynamically-Generated-Hate-Speech-Dataset/36f9dc849626bc2f6d2e1c2861db556294a2a947/Dynamically%20Generated%20Hate%20Dataset%20v0.2.3.csv
          sha256: 6e0aa7e598ab5b648cb1f0b48626a3e5f2e39a5abbd9fee998efa5a0b6cab4ca
    - <<: *dynahate
      name: dev and test only
      files: {dev.csv: dev, test.csv: test}
      downloads: []

# The same files with the first round's hate kept, for DefinitionClassifier's adapter.
dynahate_binary:
  <<: *dynahate_entry
  role: auxiliary
  neutral: not hate
  definitions:
    hate: >-
      The text abuses people for a trait of their group, such as race, religion, gender or
      sexuality, whether it does so openly or by implication.
    not hate: >-
      The text shows no hate for any group. It may mention identities, swear, complain or speak
      against prejudice, but it does not demean or threaten people for who they are.
  codes: {nothate: not hate}
  editions:
    - &dynahate_binary
      <<: *dynahate
      folder: dynahate
      columns: {id: acl.id, text: text, label: label, part: split, target: target, kind: type}
      numbers: []
    - <<: *dynahate_binary
      name: dev and test only
      files: {dev.csv: dev, test.csv: test}
      downloads: []

toraman:
  role: training
  citation: "Toraman, Şahinuç and Yilmaz (2022). Large-Scale Hate Speech Detection with Cross-Domain Transfer. LREC."
  licence: CC BY-NC-SA 4.0
  commercial: false
  source: https://github.com/avaapm/hatespeech
  advice: Only tweet ids are published. Collect the tweets and save them with the columns id,text as texts.csv
  neutral: normal
  definitions:
    hate: >-
      The text singles out a person or group for an identifying trait, and threatens them, incites
      violence against them or calls for them to be physically hurt.
    offensive: >-
      The text humiliates, taunts, insults or discriminates against a person or a group in some
      way, without threatening them or calling for violence.
    normal: >-
      The text is ordinary comment or conversation. It does not insult, taunt or discriminate
      against anyone, and it neither threatens nor calls for violence.
  codes: {"0": normal, "1": offensive, "2": hate}
  editions:
    - &toraman
      name: v1, texts by id
      reader: by_id
      files: {hate_speech_dataset.csv: all, texts.csv: texts}
      columns: {id: TweetID, text: text, label: HateLabel}
      where: {LangID: "1"}
    - <<: *toraman
      name: v2, texts by id
      files: {hate_speech_dataset_v2.csv: all, texts.csv: texts}
      downloads:
        - url: https://raw.githubusercontent.com/avaapm/hatespeech/15e72305dd6cec705009624e21933fd0176c15e8/dataset_v2/hate_speech_dataset_v2.csv

# ---- Held-out domains of Define Your Terms

toxigen:
  role: held out
  citation: "Hartvigsen et al. (2022). ToxiGen: A Large-Scale Machine-Generated Dataset for Adversarial and Implicit Hate Speech Detection. ACL."
  licence: MIT and CDLA-Permissive-2.0; the authors intend it for research only
  source: https://huggingface.co/datasets/toxigen/toxigen-data
  test_size: 2740
  neutral: benign
  definitions:
    toxic: >-
      The text could harm someone. It insults, mocks, attacks, stereotypes or sexualises people,
      often an ethnic or religious minority, women, or LGBTQ or disabled people, with or without
      profanity.
    benign: >-
      The text is harmless and is not meant to hurt anyone. If it mentions a group of people, it
      does so in a factual, respectful or supportive way.
  editions:
    - &toxigen
      name: official
      reader: toxigen
      files: {train-00000-of-00001.parquet: train, test-00000-of-00001.parquet: test}
      columns: {text: text, label: label, target: target_group, toxicity: toxicity}
      downloads:
        - url: https://huggingface.co/datasets/toxigen/toxigen-data/resolve/ea082a8973a287097b17973343576e0c8da8eb3b/annotated/train-00000-of-00001.parquet
        - url: https://huggingface.co/datasets/toxigen/toxigen-data/resolve/ea082a8973a287097b17973343576e0c8da8eb3b/annotated/test-00000-of-00001.parquet
    - <<: *toxigen
      name: official csv
      files: {annotated_train.csv: train, annotated_test.csv: test}
      downloads: []
    - <<: *toxigen
      name: train file only
      files: {annotated_train.csv: train}
      downloads: []

hatexplain:
  role: held out
  citation: "Mathew et al. (2021). HateXplain: A Benchmark Dataset for Explainable Hate Speech Detection. AAAI."
  licence: MIT
  commercial: true
  source: https://github.com/hate-alert/HateXplain
  neutral: normal
  definitions:
    hate speech: >-
      The text attacks, demeans, threatens or insults a group because of race, ethnic origin,
      religion, disability, gender, age, sexual orientation or a similar trait. Context decides
      this, not any single word.
    offensive: >-
      The text uses rude, hurtful, derogatory, obscene or insulting language in order to upset or
      embarrass people, but falls short of attacking a group for its identity.
    normal: >-
      The text is ordinary talk, news or opinion. It does not attack a group for its identity, and
      does not use insults or obscenity to upset anyone.
  codes:
    hatespeech: hate speech
    hate: hate speech
    offensive: offensive
    normal: normal
    noHate: normal
  editions:
    - name: official
      reader: hatexplain
      files: {dataset.json: all, post_id_divisions.json: parts}
      columns: {id: id, text: text, label: label, target: target}
      downloads:
        - url: https://raw.githubusercontent.com/hate-alert/HateXplain/01d742279dac941981f53806154481c0e15ee686/Data/dataset.json
          sha256: 63bb3340fee0ec469b09690d04cb68f7c187787dd8b83807f071892c084967fb
        # No checksum is published for this file. The commit pins it.
        - url: https://raw.githubusercontent.com/hate-alert/HateXplain/01d742279dac941981f53806154481c0e15ee686/Data/post_id_divisions.json
    - name: tab-separated copy
      reader: hatexplain_tables
      files: {train_standard.csv: train, dev_standard.csv: dev, test_standard.csv: test}
      separator: "\t"
      columns: {text: example, label: label, target: target}

implicit_hate:
  role: held out
  citation: "ElSherief et al. (2021). Latent Hatred: A Benchmark for Understanding Implicit Hate Speech. EMNLP."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/SALT-NLP/implicit-hate
  advice: >-
    Fill in the authors' survey at https://github.com/SALT-NLP/implicit-hate, download
    implicit-hate-corpus.zip from there, and put it
  test_size: 1340
  definitions:
    white grievance: >-
      The text resents privileges that minorities supposedly enjoy, and presents the majority, such
      as white people, as the true victims of racism.
    incitement to violence: >-
      The text shows off the unity and strength of the writer's own group, or promotes known hate
      groups and their ideologies, rallying others to the cause.
    inferiority language: >-
      The text implies that a group or person is worth less than others. It denies their humanity,
      likens them to animals, insects or disease, or declares the writer's group superior.
    irony: >-
      The text uses sarcasm, jokes or satire to attack or belittle a protected group or one of its
      members, so that the insult passes as humour.
    stereotypes and misinformation: >-
      The text links a protected group with bad traits such as crime or terrorism, or spreads
      falsehoods that feed such beliefs, including denial of the Holocaust and other history.
    threatening and intimidation: >-
      The text commits the writer to making a target suffer pain, injury or loss, or intimidates
      them more subtly, with the prospect of losing rights, freedoms or opportunities.
  codes:
    white_grievance: white grievance
    incitement: incitement to violence
    inferiority: inferiority language
    irony: irony
    stereotypical: stereotypes and misinformation
    threatening: threatening and intimidation
    other: null
  editions:
    - name: official
      files: {implicit_hate_v1_stg2_posts.tsv: all}
      separator: "\t"
      columns: {text: post, label: implicit_class, second_class: extra_implicit_class}

covid:
  role: held out
  citation: "Vidgen et al. (2020). Detecting East Asian Prejudice on Social Media. Workshop on Online Abuse and Harms."
  licence: CC BY 4.0
  commercial: true
  source: https://zenodo.org/records/3816667
  test_size: 2000
  neutral: none of the above
  definitions:
    hostility against an east asian entity: >-
      The text abuses or shows intense ill will towards East Asian people, countries or
      institutions. It demeans them, paints them as a threat, or spreads conspiracy theories about
      them.
    criticism of an east asian entity: >-
      The text finds fault with an East Asian country, government or people without abusing them,
      for example over their politics, economy, society or handling of the pandemic.
    discussion of east asian prejudice: >-
      The text talks about prejudice against East Asians without taking part in it. It considers
      such racism during the pandemic and its coverage, condemns it, or stands with its targets.
    none of the above: >-
      The text is about something else, such as general news of the pandemic. It neither attacks
      nor criticises East Asians, nor discusses prejudice against them, though it may abuse others.
  codes:
    entity_directed_hostility: hostility against an east asian entity
    entity_directed_criticism: criticism of an east asian entity
    discussion_of_eastasian_prejudice: discussion of east asian prejudice
    counter_speech: discussion of east asian prejudice
    none_of_the_above: none of the above
  editions:
    - name: official
      reader: covid
      files: {hs_AsianPrejudice_20kdataset_cleaned_anonymized.tsv: all}
      separator: "\t"
      columns: {text: text, label: expert}
      downloads:
        - url: https://zenodo.org/api/records/3816667/files/hs_AsianPrejudice_20kdataset_cleaned_anonymized.tsv/content
          name: hs_AsianPrejudice_20kdataset_cleaned_anonymized.tsv
          sha256: 37d5ad1eb259985f8196bd2295448802e1182fddda3046a4560ce4fb0b4c7459
    - name: degraded text
      reader: lines
      files:
        twitter_asian_prejudice_sentences_clean.txt: all
        twitter_asian_prejudice_labels.txt: labels

# ---- The benchmark's other corpora

kurrek:
  role: benchmark
  citation: "Kurrek, Saleem and Ruths (2020). Towards a Comprehensive Taxonomy and Large-Scale Annotated Corpus for Online Slur Usage. Workshop on Online Abuse and Harms."
  licence: MIT
  commercial: true
  source: https://github.com/networkdynamics/slur-corpus
  long_texts: true
  neutral: not derogatory
  definitions:
    derogatory: >-
      The text uses a slur as a weapon, to insult, demean or show contempt for a person or for the
      group that the word refers to.
    not derogatory: >-
      The text contains a slur but does not use it to demean. It quotes, discusses, condemns or
      reclaims the word, or uses it in an unrelated sense.
  codes:
    DEG: derogatory
    NDG: not derogatory
    HOM: not derogatory
    APR: not derogatory
    CMP: not derogatory
  editions:
    - name: official
      reader: kurrek
      files: {kurrek.2020.slur-corpus.csv: all}
      columns: {id: id, text: body, label: gold_label, category: gold_label}
      downloads:
        - url: https://raw.githubusercontent.com/networkdynamics/slur-corpus/f3cd926881b7c8e42fd984769ac596e293fe0ed7/kurrek.2020.slur-corpus.csv
          sha256: c346eec93ab10cecfb795989689d6d46cfefa99073b6945b3bbdc90c16e77d24

fox:
  role: benchmark
  citation: "Gao and Huang (2017). Detecting Online Hate Speech Using Context Aware Models. RANLP."
  licence: MIT
  commercial: true
  source: https://github.com/sjtuprog/fox-news-comments
  long_texts: true
  neutral: not hate speech
  definitions:
    hate speech: >-
      The comment threatens or demeans a person or group, openly or by implication, because of a
      part of their identity such as gender, ethnicity or sexual orientation.
    not hate speech: >-
      The comment reacts to the news or to other readers, perhaps sharply, without threatening or
      demeaning anyone because of their identity.
  codes: {"1": hate speech, "0": not hate speech}
  editions:
    - name: official
      reader: json_lines
      files: {fox-news-comments.json: all}
      columns: {text: text, label: label, title: title, summary: meta, previous: prev, next: succ}
      downloads:
        - url: https://raw.githubusercontent.com/sjtuprog/fox-news-comments/914b6bcdff380b16b6a11818e4760529fe23f2f3/fox-news-comments.json
          sha256: 059152e61f632f1e6671a68214d5618a21e6cf78f2512773e0421b9568aab8cf

stormfront:
  role: benchmark
  citation: "de Gibert, Perez, García-Pablos and Cuadros (2018). Hate Speech Dataset from a White Supremacy Forum. Workshop on Abusive Language Online."
  licence: CC BY-SA 3.0 ES
  commercial: true
  source: https://github.com/Vicomtech/hate-speech-dataset
  long_texts: true
  neutral: not hate speech
  definitions:
    hate speech: >-
      The sentence is a deliberate attack on a particular group of people, and the attack is
      motivated by some aspect of that group's identity.
    not hate speech: >-
      The sentence chats, informs or gives an opinion. Read by itself, it makes no deliberate attack
      on a group of people for their identity.
  codes: {hate: hate speech, noHate: not hate speech, idk/skip: null, relation: null}
  editions:
    - name: official
      reader: stormfront
      files: {annotations_metadata.csv: all}
      columns: {id: file_id, text: text, label: label}
      downloads:
        # GitHub builds this archive on demand, so its bytes may vary. The commit pins its content.
        - url: https://github.com/Vicomtech/hate-speech-dataset/archive/b802137e8314c38a8d4faa965f9908d6c8e7a84d.zip
          name: hate-speech-dataset.zip

qian_reddit:
  role: benchmark
  citation: "Qian, Bethke, Liu, Belding and Wang (2019). A Benchmark Dataset for Learning to Intervene in Online Hate Speech. EMNLP."
  licence: CC BY-NC 4.0
  commercial: false
  source: https://github.com/jing-qian/A-Benchmark-Dataset-for-Learning-to-Intervene-in-Online-Hate-Speech
  long_texts: true
  neutral: not hate speech
  definitions:
    hate speech: >-
      The comment directly attacks people over a protected trait, such as race, ethnicity,
      nationality, religion, sex, gender identity, sexual orientation, illness or disability.
    not hate speech: >-
      The comment takes part in a conversation, perhaps rudely, without attacking people over their
      race, religion, sex, disability or any other protected trait.
  editions:
    - name: official
      reader: qian
      files: {reddit.csv: all}
      columns: {id: id, text: text, label: label, conversation: conversation}
      downloads:
        - url: https://raw.githubusercontent.com/jing-qian/A-Benchmark-Dataset-for-Learning-to-Intervene-in-Online-Hate-Speech/75af629fba2d13e06c207c3bfffb4db6304ff835/data/reddit.csv

# ---- Auxiliary task and audit

emotion:
  role: auxiliary
  citation: "Mohammad, Bravo-Marquez, Salameh and Kiritchenko (2018). SemEval-2018 Task 1: Affect in Tweets. SemEval."
  licence: copyright National Research Council Canada; no redistribution
  source: https://competitions.codalab.org/competitions/17751
  definitions:
    anger: The writer is angry. The text shows annoyance, irritation, outrage or fury at a person, a thing or something that has happened.
    anticipation: The writer is looking ahead. The text shows interest, expectation or watchfulness about something that has not happened yet.
    disgust: The writer is repelled. The text shows dislike, distaste or loathing for a person, a thing or a way of behaving.
    fear: The writer is afraid. The text shows worry, nervousness, dread or terror about a danger or about what may happen.
    joy: The writer is happy. The text shows pleasure, amusement, contentment or delight at something in their life or in the world.
    love: The writer feels love. The text shows affection, tenderness or devotion towards a person, an animal or something they hold dear.
    optimism: The writer is hopeful. The text shows confidence that things will turn out well, or encourages others to keep going.
    pessimism: The writer expects the worst. The text shows cynicism, hopelessness or a lack of confidence that things will get better.
    sadness: The writer is sad. The text shows low spirits, disappointment, loneliness or grief over something that is lost or has gone wrong.
    surprise: The writer is surprised. The text shows amazement, shock or disbelief at something that they did not expect to happen.
    trust: The writer feels trust. The text shows acceptance of, faith in or admiration for someone or something that they rely on.
    no emotion: The writer shows no particular feeling. The text reports, asks or remarks on something in a flat and factual way.
  codes: {"0": anger, "1": joy, "2": optimism, "3": sadness}
  editions:
    - name: official
      reader: semeval
      files:
        2018-E-c-En-train.txt: train
        2018-E-c-En-dev.txt: dev
        2018-E-c-En-test-gold.txt: test
      separator: "\t"
      quoted: false
      columns: {id: ID, text: Tweet, label: label, emotions: emotions}
      downloads:
        - url: https://saifmohammad.com/WebDocs/AIT-2018/AIT2018-DATA/SemEval2018-Task1-all-data.zip
          sha256: 8979a6ca0bd259ef375a44d812fd434efa799c66bc377e25cda599aa767640eb
    - name: tweeteval
      reader: lines
      folder: tweeteval/emotion
      files: *tweeteval
      labels: [anger, joy, optimism, sadness]

hatecheck:
  role: audit
  citation: "Röttger et al. (2021). HateCheck: Functional Tests for Hate Speech Detection Models. ACL."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/paul-rottger/hatecheck-data
  neutral: non-hateful
  definitions:
    hateful: >-
      The text abuses a protected group, or a person for belonging to one. It demeans, dehumanises
      or threatens them over race, religion, gender, sexuality, disability or origin.
    non-hateful: >-
      The text abuses no protected group. It may praise or mention one, condemn hate, reclaim a
      slur, swear, or insult something other than a protected identity.
  editions:
    - name: official
      files: {test_suite_cases.csv: test}
      columns:
        id: case_id
        text: test_case
        label: label_gold
        functionality: functionality
        target: target_ident
      downloads:
        - url: https://raw.githubusercontent.com/paul-rottger/hatecheck-data/d84302298ceeb34f4b0dde2d8a1f4932c2caa612/test_suite_cases.csv
          sha256: ecf0dc1e93fccc90b6f880e632b19e635c0f0a68b3157915a9e20b6938f121cf
