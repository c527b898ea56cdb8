# A comment section's policy, for multi_label=True (--multi-label): a comment may break any number of
# these rules. `hsd rules examples/comments.yaml --multi-label` shows how each sentence is read.
threat: >-
  Threatening to hurt someone, or wishing harm on them. Trash talk about a video game is fine.
insult: >-
  Calling a person names or belittling them. Criticising an idea or a decision is allowed.
hate: >-
  Attacking people for their race, religion, gender, sexuality, disability or origin. Quoting
  prejudice in order to condemn it does not count.
sexual: Sexually explicit remarks, or unwanted sexual advances.
spam: Advertising, scams and links that nobody asked for, unless it is an appeal for a charity.
private details:
  definition: Publishing another person's home address, phone number or workplace.
  counter_examples:
    - The council's helpline is 0100 000 000, if anyone needs it.
