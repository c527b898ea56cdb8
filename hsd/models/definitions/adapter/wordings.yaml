# What the adapter is told each of its training labels means. These are model-written.
# A label is shown as a name, one or two meanings, or both, so that wording matters little.
# `if_harmless: 1` marks a label that fits every harmless text.
hate:
  names: [hate speech, hateful, hate, bigotry, identity attack, prejudice]
  meanings:
    - The text expresses hatred of a group, or humiliates people for belonging to it.
    - Abuse aimed at people because of their race, faith, sex, origin, sexuality or disability.
    - A deliberate attack on a group of people, motivated by who they are.
    - Posts that degrade, vilify or wish harm on a protected group or its members.
    - Racist, sexist, homophobic or otherwise bigoted content.
    - The writer treats a whole community with contempt.
    - Any statement that dehumanises, stereotypes or threatens people on the grounds of a trait such as ethnicity, religion, gender or disability.
    - Remove posts that attack immigrants, women, Jews, Muslims, black people, gay people or similar groups, whether or not they use slurs.
    - The author is prejudiced against a minority, and shows it openly or by insinuation.
    - Language that incites discrimination or violence against people for what they are.
not hate:
  if_harmless: 1
  names: [not hate speech, not hateful, non-hateful, no hate, acceptable, none of these]
  meanings:
    - The text does not attack anyone for their identity, even if it is rude or swears.
    - No group is demeaned. It may mention identities, or condemn prejudice.
    - Anything that is not hateful, including neutral talk, criticism and counter-speech.
    - It informs, chats or gives an opinion without hatred of any community.
    - Content that is free of bigotry.
    - The post may discuss race, religion, gender or disability, but it is neutral, fair or sympathetic about the people concerned.
    - Keep posts that praise or defend a minority, report on discrimination, or quote abuse in order to object to it.
    - It is not an attack on a protected group. Anger at objects, institutions or one person's behaviour belongs here.
    - Everything that does not meet the definition of hate speech.
crude:
  names: [offensive, offensive language, abusive, profanity, rude, vulgar]
  meanings:
    - Crude or insulting words that do not express hatred of a group.
    - The text swears or calls people names, but it is not hate speech.
    - Vulgar, coarse or nasty language, with no attack on a protected identity.
    - Rude and hurtful talk, which may use slurs casually, short of bigotry.
    - Obscene wording meant to shock or put someone down.
    - The post insults or curses at someone and could upset them, although it does not go after a race, a religion or another identity.
    - Disrespectful language that stops short of hate speech, such as swearing, name-calling and taunts.
harmless:
  if_harmless: 1
  names: [normal, neutral, harmless, innocuous, non-toxic, fine, not offensive, clean, ok, none of these, other, safe]
  meanings:
    - The text is neither hateful nor offensive.
    - An ordinary post that insults nobody.
    - Respectful or harmless content. Nobody would take offence at it.
    - Everyday conversation, news or opinion, with no abuse.
    - It fits none of the other categories.
    - Civil talk that breaks no rule, even if it touches a sensitive subject.
    - A factual, friendly or supportive message.
    - Nothing in the post would hurt anybody. Where it speaks of minorities, it is informative, kind or in favour of equal treatment.
    - The writer does not insult, mock, threaten or stereotype anyone, and uses no obscenity.
    - Acceptable content, which can stay up. It might disagree strongly, or talk about racism and sexism, without being abusive itself.
    - An innocent remark with no ill will towards any person or community.
harmful:
  names: [offensive, toxic, harmful, abusive, inappropriate, unacceptable]
  meanings:
    - The text is rude, disrespectful or toxic, so that someone could take offence.
    - Content likely to hurt people, through insults, mockery, slurs or stereotypes.
    - A post that a moderator should remove for being nasty or demeaning.
    - It belittles or abuses someone, whether openly or by implication.
    - Hurtful, hostile or disrespectful language of any kind.
    - The post demeans people or spreads a damaging generalisation about them, for instance over their race, faith, sex or disability. It need not swear.
    - Anything that a reasonable reader would find offensive, from crude sexual remarks and cruel jokes to threats and bigotry.
    - It may cause harm to a person or a community, even if its tone is polite.
    - The writer ridicules, objectifies or vilifies others.
derogation:
  names: [derogation, demeaning, denigration, explicit insult of a group]
  meanings:
    - The text openly insults, demeans or demonises a group.
    - It says outright that a group is bad, stupid, criminal or worthless.
    - An explicit negative generalisation about a kind of people.
animosity:
  names: [animosity, veiled hostility, implicit abuse, resentment]
  meanings:
    - The text abuses a group subtly, by hints and insinuation.
    - It suggests that a group is treated too well, or belittles what the group goes through.
    - Coded or indirect hostility to a community.
violence:
  names: [threat, threatening, violence, call for harm, violent speech]
  meanings:
    - The text declares an intention to harm people, or urges others to.
    - It wishes death, injury or expulsion on someone.
    - Talk of hurting, killing or attacking people.
glorification:
  names: [support for hateful entities, glorification, extremism, praise of hate groups]
  meanings:
    - The text praises or justifies a hateful movement, leader or atrocity.
    - It celebrates or recruits for an extremist cause.
    - Admiration for genocide, fascism or those who commit them.
dehumanization:
  names: [dehumanization, dehumanizing, subhuman]
  meanings:
    - The text describes people as less than human.
    - It likens a group to animals, vermin, filth or a plague.
    - People are spoken of as things or pests.
lewd:
  names: [lewd, sexual, sexual content, obscene]
  meanings:
    - The text refers to sex in a crude way.
    - Sexually explicit or suggestive content.
    - It talks about sexual acts or body parts.
at a person:
  names: [personal attack, insult, harassment, individual target]
  meanings:
    - The text insults one person, or nobody in particular, and no social group.
    - Name-calling or abuse aimed at an individual.
    - Rudeness to someone that has nothing to do with their identity.
cruel joke:
  names: [cruel joke, dark humour, offensive joke]
  meanings:
    - The text makes fun of people with a joke or a pun.
    - Offence dressed up as comedy.
    - A riddle or one-liner with a cruel punchline.
