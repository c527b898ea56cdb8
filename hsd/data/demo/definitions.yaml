# Label definitions for the demo corpus. The posts are model-written and
# model-labelled, and every group they mention is invented.
demo_tone:
  neutral: normal
  definitions:
    hate speech: >-
      Attacks, demeans or seeks to exclude people because of their people,
      faith, region or trade, whether the wording is crude or polite.
    offensive: >-
      Insults someone or uses swear words, even in fun, but attacks nobody for
      belonging to a group.
    normal: >-
      Contains no attack, insult or swearing of its own. It may mention a group,
      disagree, complain, or report abuse in order to reject it.
demo_hostility:
  neutral: no aggression
  definitions:
    open aggression: >-
      Attacks a person or group directly, with insults, threats or plainly
      stated contempt.
    veiled aggression: >-
      Attacks a person or group indirectly, through sarcasm, insinuation, loaded
      questions or false politeness.
    no aggression: >-
      Shows no hostility towards anyone. Friendly banter, civil disagreement and
      swearing about things belong here.
demo_target:
  neutral: no attack
  definitions:
    attack on a group: >-
      Insults, threatens or demeans a people, faith, region or trade, or someone
      for belonging to one.
    attack on a person: >-
      Insults, threatens or demeans one individual for reasons other than the
      group they belong to.
    untargeted swearing: >-
      Uses swear words for emphasis, delight or frustration without attacking
      any person or group.
    no attack: >-
      Neither attacks anyone nor swears. It may criticise politely, or report
      abuse in order to reject it.
demo_tactics:
  neutral: harmless
  definitions:
    threat: >-
      Announces, urges or hints at harm to a group, its members or their
      property in order to frighten them.
    dehumanization: >-
      Portrays members of a group as less than human: as animals, pests, disease,
      dirt or objects, or as lacking minds and feelings.
    stereotype: >-
      Claims that members of a group share a fault or fixed trait, even as a joke
      or a compliment, without threatening them or denying their humanity.
    counter-speech: >-
      Challenges hatred of a group or stands up for its targets. It may quote or
      mock the abuse in order to reject it.
    harmless: >-
      Everyday talk that neither attacks a group nor responds to hatred. It may
      mention groups, swear, or use violent or animal words innocently.
