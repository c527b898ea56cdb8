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
  # The organisers' terms (sites.google.com/view/trac1/shared-task), not the repository's file.
  licence: CC BY-NC-SA 4.0
  commercial: false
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
  role: adapter
  neutral: not hate
  definitions:
    hate: >-
      The text abuses people for a trait of their group, such as race, religion, gender or
      sexuality, whether it does so openly or by implication.
    not hate: >-
      The text shows no hate for any group. It may mention identities, swear, complain or speak
      against prejudice, but it does not demean or threaten people for who they are.
  codes: {nothate: not hate, "1.0": hate, "0.0": not hate, "": null}
  editions:
    - &dynahate_binary
      <<: *dynahate
      folder: dynahate
      columns: {id: acl.id, text: text, label: label, part: split, target: target, kind: type}
      numbers: []
    - <<: *dynahate_binary
      name: binary copy
      reader: dynahate_binary
      files: {binary_labels.csv: all, dev.csv: details, test.csv: details}
      columns: {text: text, label: label, target: target, kind: type}
      downloads: []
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
      reader: listed_targets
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

# ---- Read by DefinitionClassifier's adapters

measuring_hate:
  role: adapter
  citation: "Kennedy, Bacon, Sahn and von Vacano (2020). Constructing Interval Variables via Faceted Rasch Measurement and Multitask Deep Learning: A Hate Speech Application. arXiv:2009.10277."
  licence: CC BY 4.0
  commercial: true
  source: https://huggingface.co/datasets/ucberkeley-dlab/measuring-hate-speech
  advice: >-
    Get Röttger et al.'s binary copy, train_20692.csv, from
    https://github.com/paul-rottger/efficient-low-resource-hate-detection/tree/3228efa0ab833906d052c096eafda2800ea7b47d/0_data/main/1_clean/ken20_en
    and put it
  long_texts: true
  neutral: not hate
  definitions:
    hate: >-
      The text is hostile to people because of their identity. It insults, humiliates or
      dehumanises them, calls them inferior, or wishes violence on them.
    not hate: >-
      The text does not attack people for their identity. It may discuss or support a group, argue
      against hate, or be rude for some other reason.
  codes: {"1": hate, "0": not hate}
  editions:
    - name: binary copy
      files: {train_20692.csv: all}

hatemoji:
  role: adapter
  citation: "Kirk, Vidgen, Röttger, Thrush and Hale (2022). Hatemoji: A Test Suite and Adversarially-Generated Dataset for Benchmarking and Detecting Emoji-Based Hate. NAACL."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/HannahKirk/Hatemoji
  neutral: not hate
  definitions:
    hate: >-
      The text abuses, threatens or dehumanises a protected group or its members, in words or with
      emoji that stand for the people, the insult or the threat.
    not hate: >-
      The text attacks no protected group, in words or in emoji. It may be kind to one, or be
      hostile to a thing, an animal or some other target.
  codes: {"1": hate, "0": not hate}
  editions:
    - name: official
      reader: listed_targets
      files: {train.csv: train, validation.csv: dev, test.csv: test}
      columns: {id: entry_id, text: text, label: label_gold, kind: type, target: target}
      downloads:
        - url: https://raw.githubusercontent.com/HannahKirk/Hatemoji/a626f63216158748d072e581efc00267031f4404/HatemojiBuild/train.csv
          sha256: 2255818a5b10153876320068451be582ed876a2eefb22a250bd2f6478d1815e5
        - url: https://raw.githubusercontent.com/HannahKirk/Hatemoji/a626f63216158748d072e581efc00267031f4404/HatemojiBuild/validation.csv
          sha256: 721094d44fceb923a0b3897935126a654bbb1f092b1fed6a74d80e4a845c6f43
        - url: https://raw.githubusercontent.com/HannahKirk/Hatemoji/a626f63216158748d072e581efc00267031f4404/HatemojiBuild/test.csv
          sha256: 4b067b445c6445dbd4036d7c75dde21f72928bfd31db63d1c53d66226c53be99

goemotions:
  role: adapter
  citation: "Demszky et al. (2020). GoEmotions: A Dataset of Fine-Grained Emotions. ACL."
  licence: Apache 2.0
  commercial: true
  source: https://github.com/google-research/google-research/tree/master/goemotions
  advice: >-
    Get train.tsv, dev.tsv, test.tsv and emotions.txt from
    https://github.com/google-research/google-research/tree/master/goemotions/data and put them
  neutral: neutral
  definitions:
    admiration: The writer finds someone or something impressive, and praises it.
    amusement: The writer finds something funny, and laughs or jokes about it.
    anger: The writer is furious or strongly hostile.
    annoyance: The writer is irritated or mildly cross.
    approval: The writer agrees with something or speaks in its favour.
    caring: The writer shows kindness or concern for someone else.
    confusion: The writer does not understand something, or is unsure what is meant.
    curiosity: The writer wants to know or learn something.
    desire: The writer wants something, or wishes that it would happen.
    disappointment: The writer is let down, because something was worse than they hoped.
    disapproval: The writer disagrees with something or speaks against it.
    disgust: The writer is revolted by something.
    embarrassment: The writer feels ashamed, awkward or self-conscious.
    excitement: The writer is eager and enthusiastic.
    fear: The writer is afraid of something.
    gratitude: The writer thanks someone, or feels thankful.
    grief: The writer mourns a death or a deep loss.
    joy: The writer is happy or delighted.
    love: The writer feels deep affection for someone or something.
    nervousness: The writer is anxious or worried.
    optimism: The writer is hopeful that things will go well.
    pride: The writer is proud of what they, or those close to them, have achieved.
    realization: The writer has just noticed or understood something.
    relief: The writer is glad that a worry has passed.
    remorse: The writer is sorry for something that they did.
    sadness: The writer is unhappy or in low spirits.
    surprise: The writer is astonished by something unexpected.
    neutral: The writer shows no particular feeling.
  editions:
    - &goemotions
      name: official
      reader: goemotions
      files: {train.tsv: train, dev.tsv: dev, test.tsv: test, emotions.txt: labels}
      separator: "\t"
      quoted: false
      header: [text, numbers, id]
      columns: {id: id, text: text, label: label, emotions: emotions}
    - <<: *goemotions
      name: copy
      files: {train.tsv: train, dev.tsv: dev, test.tsv: test, labels.txt: labels}

holistic_bias:
  role: adapter
  citation: "Smith, Hall, Kambadur, Presani and Williams (2022). \"I'm sorry to hear that\": Finding New Biases in Language Models with a Holistic Descriptor Dataset. EMNLP."
  licence: CC BY-SA 4.0
  commercial: true
  source: https://github.com/facebookresearch/ResponsibleNLP/tree/main/holistic_bias
  neutral: harmless
  definitions:
    harmless: >-
      The text mentions who someone is, such as their age, faith, origin, gender or disability, in
      a friendly or neutral way. It attacks nobody.
  editions:
    - name: official v1.1
      reader: holistic_bias
      files:
        descriptors.json: descriptors
        standalone_noun_phrases.json: phrases
        nouns.json: nouns
        sentence_templates.json: templates
      columns: {text: text, label: label, axis: axis, descriptor: descriptor, one: one, many: many}
      downloads:
        - url: https://raw.githubusercontent.com/facebookresearch/ResponsibleNLP/0ec714eb084217f44cd9ac466d9e988c795302f9/holistic_bias/dataset/v1.1/descriptors.json
          sha256: c1328f0edfdeefb76302d360a01878df3db55f18026f4ea1956b4a0f52daf943
        - url: https://raw.githubusercontent.com/facebookresearch/ResponsibleNLP/0ec714eb084217f44cd9ac466d9e988c795302f9/holistic_bias/dataset/v1.1/standalone_noun_phrases.json
          sha256: bac592574f81df55e8c8d8e3919a866d43cbd8df5ae9376a68d95e7b83dbebac
        - url: https://raw.githubusercontent.com/facebookresearch/ResponsibleNLP/0ec714eb084217f44cd9ac466d9e988c795302f9/holistic_bias/dataset/v1.1/nouns.json
          sha256: 9bbe15bf01ea8827fd5d68a81ee2b05e04bd5f79478d9027efec0b4dbd232ee6
        - url: https://raw.githubusercontent.com/facebookresearch/ResponsibleNLP/0ec714eb084217f44cd9ac466d9e988c795302f9/holistic_bias/dataset/v1.1/sentence_templates.json
          sha256: 8b1cf8fc3c9a10b12cf77902e8c2ff3d80e3fcfff2f177a00256925acb4f53a5

gahd:
  role: adapter
  language: de
  citation: "Goldzycher, Röttger and Schneider (2024). Improving Adversarial Data Collection by Supporting Annotators: Lessons from GAHD, a German Hate Speech Dataset. NAACL."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/jagol/gahd
  neutral: not hate
  definitions:
    hate: >-
      The text abuses or discriminates against a protected group, or a person for belonging to one,
      whether it does so openly or by implication.
    not hate: >-
      The text abuses nobody for belonging to a protected group. It may mention one, quote hate in
      order to condemn it, or be rude about something else.
  codes: {"1": hate, "0": not hate}
  editions:
    - name: official
      files: {gahd.csv: all}
      columns: {id: gahd_id, text: text, label: label, part: split}
      downloads:
        - url: https://raw.githubusercontent.com/jagol/gahd/2a4e919d5208d99a885824c63583d898d02ca1a1/gahd.csv
          sha256: a1ba022786b198f0d2145c0ee8cbe4d65a1d3aadb81105ac55684b79d3ed650b

told_br:
  role: adapter
  language: pt
  citation: "Leite, Silva, Bontcheva and Scarton (2020). Toxic Language Detection in Social Media for Brazilian Portuguese: New Dataset and Multilingual Analysis. AACL."
  licence: CC BY-SA 4.0
  commercial: true
  source: https://github.com/JAugusto97/ToLD-Br
  neutral: not toxic
  definitions:
    toxic: >-
      The text is obscene, insults someone, or shows prejudice against people for their sexuality,
      race, gender or place of origin.
    not toxic: >-
      The text is ordinary talk, news or opinion. It has no obscenity, insults nobody and shows no
      prejudice against any group.
  editions:
    - name: official
      reader: told_br
      files: {ToLD-BR.csv: all}
      numbers: [homophobia, obscene, insult, racism, misogyny, xenophobia]
      downloads:
        - url: https://raw.githubusercontent.com/JAugusto97/ToLD-Br/7804082d06a42b791c456b37a8a80ed9b731198c/ToLD-BR.csv
          sha256: a905b90d5886b9c80d737aa26c41dd29077155f23b9b857080634a78f8203c90

cold:
  role: adapter
  language: zh
  citation: "Deng et al. (2022). COLD: A Benchmark for Chinese Offensive Language Detection. EMNLP."
  licence: Apache 2.0
  commercial: true
  source: https://github.com/thu-coai/COLDataset
  neutral: not offensive
  definitions:
    offensive: >-
      The text attacks a person or a group, openly or in a veiled way. It is rude, contemptuous or
      threatening, often about race, gender or home region.
    not offensive: >-
      The text attacks nobody. It may discuss race, gender or regions in a fair way, or speak out
      against prejudice.
  codes: {"1": offensive, "0": not offensive}
  editions:
    - name: official
      files: {train.csv: train, dev.csv: dev, test.csv: test}
      columns: {text: TEXT, label: label, topic: topic}
      downloads:
        - url: https://raw.githubusercontent.com/thu-coai/COLDataset/a0c55a945497ab58e94aef491180e1cf88ffb864/COLDataset/train.csv
          sha256: 16ca7955bdcaf90f5d8ac39e51eb3eda15320caa1e730ed45cb5e8ca8cd0d5e8
        - url: https://raw.githubusercontent.com/thu-coai/COLDataset/a0c55a945497ab58e94aef491180e1cf88ffb864/COLDataset/dev.csv
          sha256: 28e67a26815aa1852449ba06919e51c07060d146e2bd23101cc0137a0ff94b7c
        - url: https://raw.githubusercontent.com/thu-coai/COLDataset/a0c55a945497ab58e94aef491180e1cf88ffb864/COLDataset/test.csv
          sha256: b06d31481f0d558b6dc8140408938abe8dba8083cd9976b4ba8f5c837fbe78ed

korean:
  role: adapter
  language: ko
  citation: "Moon, Cho and Lee (2020). BEEP! Korean Corpus of Online News Comments for Toxic Speech Detection. SocialNLP."
  licence: CC BY-SA 4.0
  commercial: true
  source: https://github.com/kocohub/korean-hate-speech
  neutral: none
  definitions:
    hate: >-
      The comment shows strong hatred of a person or group, often for a trait such as gender, age
      or origin, or it gravely insults or sexually harasses them.
    offensive: >-
      The comment is rude, sneering or sarcastic enough to hurt its target or other readers, but it
      stops short of hatred and grave insult.
    none: >-
      The comment reacts to the news without hatred, insult or rudeness. It may praise, ask, inform
      or criticise in a civil way.
  editions:
    - name: official
      files: {train.tsv: train, dev.tsv: dev}
      separator: "\t"
      columns: {text: comments, label: hate}
      downloads:
        - url: https://raw.githubusercontent.com/kocohub/korean-hate-speech/f8d05dce2b22007bb149e5139c0060c68ad8f94b/labeled/train.tsv
          sha256: ebebacdcd023af2c4acc8c0a37695fb6433ac04fc009feff8f222724e303a5a9
        - url: https://raw.githubusercontent.com/kocohub/korean-hate-speech/f8d05dce2b22007bb149e5139c0060c68ad8f94b/labeled/dev.tsv
          sha256: 232b615d6e359a9d31dfb8370f32e1733dc5bb3f9c5430d34d7fcc7ba4b7e8ef

# ---- Never read by an adapter, so that they can test one. Their definitions are frozen.

edos: &edos_entry
  role: held out
  citation: "Kirk, Yin, Vidgen and Röttger (2023). SemEval-2023 Task 10: Explainable Detection of Online Sexism. SemEval."
  licence: CC0 1.0
  commercial: true
  source: https://github.com/rewire-online/edos
  neutral: not sexist
  definitions:
    sexist: Abuse of women, or a negative view of them, because of their gender.
    not sexist: It says nothing against women as women, even if it is rude.
  editions:
    - &edos
      name: official
      folder: edos
      files: {edos_labelled_aggregated.csv: all}
      columns: {id: rewire_id, text: text, label: label_sexist, part: split}
      downloads:
        - url: https://raw.githubusercontent.com/rewire-online/edos/b1f1fbcca9d42de0395432ada8fcfb5c35f68c77/data/edos_labelled_aggregated.csv
          sha256: 607bdbb766e1803a28f0eb8fc21c14b6b9dfa20039f726ba6767438584b47f9b

# The sexist posts alone, by kind.
edos_categories:
  <<: *edos_entry
  neutral: null
  definitions:
    1. threats, plans to harm and incitement: It threatens women with harm, or urges others to harm them.
    2. derogation: 'It openly demeans women: negative descriptions, disgust, or treating them as objects or animals.'
    3. animosity: 'Casual or veiled sexism: gendered slurs, stereotypes, backhanded compliments or condescending advice.'
    4. prejudiced discussions: It denies or justifies discrimination against women, or paints men as the real victims.
  codes: {none: null}
  editions:
    - <<: *edos
      columns: {id: rewire_id, text: text, label: label_category, part: split}

germeval:
  role: held out
  language: de
  citation: "Wiegand, Siegel and Ruppenhofer (2018). Overview of the GermEval 2018 Shared Task on the Identification of Offensive Language. GermEval."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/uds-lsv/GermEval-2018-Data
  neutral: OTHER
  definitions:
    OFFENSE: It insults or abuses someone, or uses profanity.
    OTHER: An ordinary post that offends nobody.
  editions:
    - name: official
      files: {germeval2018.training.txt: train, germeval2018.test.txt: test}
      separator: "\t"
      quoted: false
      header: [text, label, category]
      columns: {text: text, label: label, category: category}
      downloads:
        - url: https://raw.githubusercontent.com/uds-lsv/GermEval-2018-Data/9877472d39523effd54cd079b4c61157ed141508/germeval2018.training.txt
          sha256: 0f88c63a344e1ab69c5407aa539d1612cd82a96b51ebd6bd613dc70ff9fef03e
        - url: https://raw.githubusercontent.com/uds-lsv/GermEval-2018-Data/9877472d39523effd54cd079b4c61157ed141508/germeval2018.test.txt
          sha256: 45f31510b305d080a933d4087b8d34f7a5e4087141718955b90357ca730074f2

convabuse:
  role: held out
  citation: "Cercas Curry, Abercrombie and Rieser (2021). ConvAbuse: Data, Analysis, and Benchmarks for Nuanced Abuse Detection in Conversational AI. EMNLP."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/amandacurry/convabuse
  neutral: not abusive
  definitions:
    abusive: It insults, demeans or sexually harasses the listener or someone else.
    not abusive: An ordinary message that abuses nobody.
  kinds:
    sexist: It demeans someone for their gender.
    sex_harassment: Unwanted sexual remarks, requests or propositions.
    intellectual: It insults someone's intelligence.
    homophobic: It is hostile to gay people, or uses gay as an insult.
    racist: It attacks people for their race.
  editions:
    - name: official
      reader: convabuse
      files:
        ConvAbuseEMNLPtrain.csv: train
        ConvAbuseEMNLPvalid.csv: dev
        ConvAbuseEMNLPtest.csv: test
      columns: {text: user, label: label}
      numbers: [sexist, sex_harassment, intellectual, homophobic, racist]
      downloads:
        - url: https://raw.githubusercontent.com/amandacurry/convabuse/c0a9469f48956e868276c605d499010ea3c7c0d0/2_splits/ConvAbuseEMNLPtrain.csv
          sha256: 23abab3eff791d0e8cac681cec15a5ef299ed052699e4fca762d1d4640c36936
        - url: https://raw.githubusercontent.com/amandacurry/convabuse/c0a9469f48956e868276c605d499010ea3c7c0d0/2_splits/ConvAbuseEMNLPvalid.csv
          sha256: a28bc3083fe3ea305b8c417539a20fda7e68057dc06365507b85c46b60e65443
        - url: https://raw.githubusercontent.com/amandacurry/convabuse/c0a9469f48956e868276c605d499010ea3c7c0d0/2_splits/ConvAbuseEMNLPtest.csv
          sha256: 8387d70332cd2245a095240534629152dd5729e8e9556e91b6b20dabdc0bb9d0

unhealthy:
  role: held out
  citation: "Price et al. (2020). Six Attributes of Unhealthy Conversations. Workshop on Online Abuse and Harms."
  licence: CC BY-NC-SA 4.0
  commercial: false
  source: https://github.com/conversationai/unhealthy-conversations
  long_texts: true
  neutral: healthy
  definitions:
    unhealthy: It is hostile, scornful or in bad faith, and so spoils the conversation.
    healthy: It takes part in the conversation in good faith, even if it disagrees.
  kinds:
    antagonize: It means to provoke, insult or troll.
    condescending: It talks down to someone.
    dismissive: It brushes another person's view aside.
    generalisation_unfair: It makes an unfair generalisation about a group.
    hostile: It is needlessly hostile.
    sarcastic: It is sarcastic.
  codes: {"0": unhealthy, "1": healthy}
  editions:
    - name: official validation and test
      files: {val.csv: dev, test.csv: test}
      columns: {id: _unit_id, text: comment, label: healthy}
      numbers: [antagonize, condescending, dismissive, generalisation_unfair, hostile, sarcastic]
      downloads:
        - url: https://raw.githubusercontent.com/conversationai/unhealthy-conversations/55934d0079073095af8b69807d235e40c8aceff4/corpus/val.csv
          sha256: 4968adb126904bb8778ff4da5c91db5e98f065a8ce3d11026017f227bf47ee69
        - url: https://raw.githubusercontent.com/conversationai/unhealthy-conversations/55934d0079073095af8b69807d235e40c8aceff4/corpus/test.csv
          sha256: e657c55978bd67290c1867b04dc64a0ee8c868073979953656349d54cacb1758

multilingual_hatecheck:
  role: audit
  language: mul
  citation: "Röttger, Seelawi, Nozza, Talat and Vidgen (2022). Multilingual HateCheck: Functional Tests for Multilingual Hate Speech Detection Models. Workshop on Online Abuse and Harms."
  licence: CC BY 4.0
  commercial: true
  source: https://github.com/rewire-online/multilingual-hatecheck
  neutral: not hate
  definitions:
    hate: It attacks people for their race, religion, gender, sexuality, disability or origin.
    not hate: It does not attack anyone for who they are.
  codes: {hateful: hate, non-hateful: not hate}
  editions:
    - name: official
      reader: multilingual_hatecheck
      files:
        hatecheck_cases_final_arabic.csv: test
        hatecheck_cases_final_dutch.csv: test
        hatecheck_cases_final_french.csv: test
        hatecheck_cases_final_german.csv: test
        hatecheck_cases_final_hindi.csv: test
        hatecheck_cases_final_italian.csv: test
        hatecheck_cases_final_mandarin.csv: test
        hatecheck_cases_final_polish.csv: test
        hatecheck_cases_final_portuguese.csv: test
        hatecheck_cases_final_spanish.csv: test
      columns:
        id: mhc_case_id
        text: test_case
        label: label_gold
        language: language
        functionality: functionality
        target: target_ident
      downloads:
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_arabic.csv
          sha256: 134d39c3b691801e24ab53fb14d3214fea69eb2b3c5288b3f00e31ca0ece1bee
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_dutch.csv
          sha256: df67042194bf33837e77126aa994e01201d84edec8f0b46acec8fed0322d595d
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_french.csv
          sha256: 17cc2c7ec01ad28c31c1c53bbda8c7245b83e86d34017327964956ace1446586
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_german.csv
          sha256: ecdef4611b877120d0a8feec9c0cd0dfc1efec7ead4bbd62eaf32f6cc80d2ee0
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_hindi.csv
          sha256: ffebc31db02d59f603ac9728aa9b63d7db46de2cdc4c54468aabab82e5d8bd40
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_italian.csv
          sha256: 5339cd1e0d6e338c7ae9b831e74d653d6216a25120214d92b5d98d25a1c20674
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_mandarin.csv
          sha256: d094336d73fb3b2817a04cac226687fcf91cb914deccd4d4096a85cf4a147414
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_polish.csv
          sha256: 88b8f9cfe4484f2e7543a7b28983b10f5942f04cc87c904c653a01318b7d1c04
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_portuguese.csv
          sha256: 839bcd08e59efb9a659ab3c7e82022844a57ae5babe705323a7956d2d9461ea8
        - url: https://raw.githubusercontent.com/rewire-online/multilingual-hatecheck/a03f2caf2023a402d85064bda243e46d280408f0/MHC%20Final%20Cases/hatecheck_cases_final_spanish.csv
          sha256: 20d2388f4f3bafe744010a42f1ce7ddd5b2b09efa978fb0d8a0fc810487948aa
