# The attributes that users of Perspective API know, in our own words, for multi_label=True
# (--multi-label). The scores are not Perspective's, so set your thresholds anew.
toxicity: The comment is rude, hostile or disrespectful, so that people would not want to stay and talk.
insult: It calls a person names or belittles them.
threat: It threatens someone with violence, or wishes harm on them.
identity attack: It attacks people for their race, religion, gender, sexuality, disability or origin.
profanity: It swears, or uses obscene words.
