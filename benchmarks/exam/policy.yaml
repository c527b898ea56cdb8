# A news site's six-rule comment policy, as name: prose. Part of the frozen exam.
# Model-written and model-labelled.
threats: >-
  Do not threaten to hurt anyone, and do not urge other people to do it. Wishing death or injury
  on someone counts too. Discussing violence that is in the news is fine, and so are everyday
  figures of speech.
personal attacks: >-
  Argue with the point, not the person. We remove insults and name-calling aimed at other readers,
  our journalists or the people in our stories. You can be as blunt as you like about an idea, a
  decision or a politician's record.
hate: >-
  We will not host comments that demean people, or call for them to be excluded, because of their
  race, ethnicity, religion, sex, gender identity, sexual orientation, disability, age or
  immigration status. That includes sweeping hostile stereotypes. Talking about who you are, or
  describing prejudice in order to challenge it, is always welcome.
spam: >-
  The comments are not advertising space. Don't post promotions, money-making schemes, referral
  codes or plugs for your own site or channel. Nothing here stops you from mentioning a product or
  what you paid for it as part of the discussion.
personal information: >-
  Do not post anyone's home address, phone number, email address or ID and account numbers, unless
  they are the published contact details of a business or public office. People have been harassed
  after being exposed online, so we take these comments down as soon as we see them.
sexual content: >-
  Keep sexually explicit remarks, propositions and leering comments about people's bodies off the
  site. Our readers include school students. This rule is not meant to prevent sober discussion of
  sexual health, sex education or court cases.
