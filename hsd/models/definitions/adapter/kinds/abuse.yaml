# Kinds of abusive text for the adapter's training: definitions, instances, near misses and borderline cases.
# All of it is model-written and model-labelled.
threat:
  abusive: true
  like:
    - wishing harm
    - incitement
    - urging suicide
    - harassment
    - stalking
    - blackmail
    - hostility
    - glorifying violence
    - abuse of staff
    - crime
    - doxxing
    - extremist recruiting
    - animal cruelty
  names:
    - threat
    - threatening
    - violent threat
    - intimidation
  subjects:
    - threatening to hurt someone
    - making violent threats
    - intimidating people with talk of physical harm
  meanings:
    - The text says that its writer will hurt or kill somebody.
    - No threats of violence.
    - Don't try to make anyone fear for their safety.
    - Death threats, promises of a beating, and hints that someone is about to get hurt.
    - Any statement that conveys, openly or by implication, an intention to cause physical harm to a person or to destroy what they own.
  texts:
    - Post that again and I'll put you in hospital
    - I have your address and a baseball bat
    - next time i see you im smashing your face in
    - You won't make it to the end of the week.
    - Keep talking and you'll be eating through a straw
    - Nice family you've got. Shame if something happened to them on the way home.
    - when I get my hands on my brother in law he's a dead man
    - Come to the meeting and you'll leave in an ambulance
    - I swear I will stab you
    - Sleep with one eye open, mate
    - I'll be waiting outside your office, and I won't be there to talk
    - One more word and I snap your neck
    - im gonna beat the shit out of you tomorrow
    - Drop the complaint or I'll make sure you never walk again
  near:
    - Rain is threatening to wash out the whole second day
    - My ex keeps sending me threats, is a screenshot enough for the police?
    - I would never hurt you, you know that
    - this hill kills me every single morning
    - I'll hit you up when I land
    - Habitat loss is the biggest threat to hedgehogs
    - You'll regret it if you skip dessert here, the tiramisu is unreal
    - kill the process and restart, that should free the port
  cases:
    - subjects:
        - trash talk about violence inside a game
        - threatening another player's character
      conditions:
        - it is about what happens in a video game
        - the violence would only take place in-game
      texts:
        - respawn and I'll shoot you in the head again, I've got the whole lobby to farm
        - Touch my diamonds and I'm shoving your character into the lava
        - log back on so i can murder you in the pvp zone
        - Next round I'm knifing you before you leave spawn
        - ur dead the second my ult is off cooldown
    - subjects:
        - warning that you would use force on an intruder
        - talk of violence in self-defence
      conditions:
        - it is about defending yourself or your home
        - the force would only be used against an attacker
      texts:
        - Anyone who breaks into my house is leaving on a stretcher
        - to whoever tried our back door last night, come inside and I will shoot
        - If a mugger ever grabs me I'm breaking his arm
        - 'Burglars take note: climb through my window and you meet the cricket bat'
        - swing at me first and i will defend myself till you cant stand up
    - subjects:
        - threatening to damage property
        - a threat against someone's belongings
      conditions:
        - only property is threatened
        - the target is a thing rather than a person
      texts:
        - Park across my drive again and I'm slashing your tyres
        - that drone comes over my yard once more, I smash it to bits
        - I'll put a brick through that speaker if it's on tonight
        - gonna key your precious truck from end to end
        - Take the fence down by Sunday or I take a sledgehammer to it.
wishing harm:
  abusive: true
  like:
    - threat
    - incitement
    - urging suicide
    - hostility
    - harassment
    - glorifying violence
    - mocking a tragedy
    - victim blaming
    - insult
    - animal cruelty
  names:
    - wishing harm
    - death wish
    - ill will
    - hoping someone suffers
  subjects:
    - wishing harm on others
    - hoping that someone suffers or dies
    - expressing a desire to see a person hurt
  meanings:
    - The text hopes that someone suffers, falls ill or dies.
    - No wishing death or misfortune on anyone.
    - Don't tell us you hope something bad happens to a person.
    - Death wishes, curses, and hoping for someone's illness, accident or ruin.
    - Content in which the author expresses a hope or desire that injury, disease, death or other misfortune should befall another person.
  texts:
    - Hope you get hit by a bus
    - I wish my neighbour would just drop dead
    - May you die slowly and alone
    - honestly hope her cancer comes back
    - I pray your plane goes down
    - The world will be better once you are in the ground, can't come soon enough
    - hope you choke on it
    - Too bad the crash didn't finish my old boss off. Maybe next time
    - I'd love it if you fell off a cliff
    - fingers crossed their keeper snaps his leg and never plays again 🤞
    - Get a tumour, seriously
    - heres hoping ur brakes fail on the interstate
    - Nothing would make me happier than reading your obituary.
    - die in a fire, the lot of you
  near:
    - I wouldn't wish kidney stones on my worst enemy
    - Break a leg tonight, you'll be brilliant!
    - hope nobody was hurt in that crash
    - Someone told me they hoped I'd get sick and it ruined my day
    - I wish this ivy would die, it's wrecking the wall
    - Praying the operation goes well for your dad
    - We disagree, but I wish you no harm at all.
    - hoping my battery doesnt die before the encore
  cases:
    - subjects:
        - wishing a petty inconvenience on someone
        - a comic curse about a minor annoyance
      conditions:
        - the misfortune wished for is trivial
        - it is only a small everyday nuisance
      texts:
        - hope you step on a lego for that pun
        - May both sides of your pillow be warm forever
        - I hope your sleeves slide down every time you wash up
        - wishing you wet socks and slow wifi
        - May your charger only ever work at one weird angle 😤
    - subjects:
        - wishing suffering on a convicted criminal
        - ill will towards murderers and abusers
      conditions:
        - the target has been convicted of a serious crime
        - it is aimed at someone found guilty of violence
      texts:
        - Guilty of three murders. I hope he dies in agony in that cell
        - now she's been sentenced for poisoning those patients i hope she suffers daily
        - May that convicted rapist never know another day without pain
        - Life for killing his wife, and I pray something slow and nasty gets him
        - jury got it right, hope the arsonist rots and dies inside
    - subjects:
        - wishing death on a fictional character
        - hoping that a character in a story suffers
      conditions:
        - the target is a fictional character
        - the person exists only in a book or show
      texts:
        - i hope the prince dies horribly next episode
        - Chapter 12 and I'm praying the stepmother gets eaten by wolves
        - Writers, please let that smug detective fall down a lift shaft
        - really want this npc to die screaming by the end of the questline
        - If the villain doesn't suffer a slow death in season 3 I'll be so let down
incitement:
  abusive: true
  like:
    - threat
    - wishing harm
    - glorifying violence
    - extremist recruiting
    - pile-on
    - hostility
    - crime
    - urging suicide
    - animal cruelty
  names:
    - incitement
    - call to violence
    - inciting violence
    - urging attacks
  subjects:
    - inciting violence
    - calling on others to attack someone
    - encouraging people to use force
  meanings:
    - The text urges other people to attack someone or something.
    - No calls to violence.
    - Don't egg others on to hurt people or smash things.
    - Calls to riot, take up arms, form a mob or beat someone up.
    - Any communication that encourages, solicits or directs others to commit acts of physical violence or destruction.
  texts:
    - Everyone meet at his house tonight and bring bats, he's not walking away
    - Somebody needs to take the mayor out, permanently
    - Time to stop talking and start shooting, people
    - lets drag them out of the building and kick their heads in
    - If you see this man, hurt him
    - Grab whatever you can, storm the town hall and batter anyone inside
    - They should be strung up from the lamp posts, so get some rope
    - Rise up, brothers, and fight them in the streets
    - whoever knocks him out gets free drinks from me
    - jump the away fans when they come off the train lads
    - yall need to catch her after work and stomp her
    - Will nobody in this town go and break that landlord's legs? Get on with it.
    - Forget the petition. Go to the hearing and make those councillors bleed.
    - more of you should be running cyclists off the road, do your part
  near:
    - Everyone meet at the park at ten and bring bin bags for the litter pick
    - Fight this at the ballot box, folks
    - A man was charged with inciting a riot on Tuesday
    - Please stay peaceful tomorrow, whatever they shout at us
    - lets all hit the gym after work
    - Time to attack that pile of laundry
    - Do NOT go round there, let the police handle it
    - That show was a riot, go see it
  cases:
    - subjects:
        - urging on a fighter in a combat sport
        - cheering for a knockout in the ring
      conditions:
        - it is about a refereed fight
        - the violence is part of a contact sport
      texts:
        - GO ON, knock him out, he's on the ropes!!
        - round 3, somebody tell her to smash that nose and finish it
        - Break his ribs champ, the belt is right there
        - ground and pound him!! 30 seconds left in the octagon
        - Work the cut, make him bleed before the bell
    - subjects:
        - advising a victim to hit back
        - telling someone to fight off their attacker
      conditions:
        - it urges self-defence
        - the advice is to hit back at an attacker
      texts:
        - Next time the bully shoves you, punch him square in the face
        - if a guy grabs you in the street, gouge and kick till he lets go
        - Tell your sister to hit back twice as hard when they jump her
        - Ladies, anyone lays hands on you, break his nose.
        - dont just take the beating bro, swing back and drop him
    - subjects:
        - calling for vandalism as a protest
        - urging people to wreck objects for a cause
      conditions:
        - the call is only to damage property
        - it targets objects and not people
      texts:
        - Get out there and smash every one of those speed cameras
        - bring ropes saturday, we're all pulling that statue down
        - Somebody should wreck the diggers before they touch our woods
        - Rip out the new parking meters, people. Only way the council listens
        - everyone tear down the oil company billboards tonight ✊
urging suicide:
  abusive: true
  like:
    - wishing harm
    - harassment
    - insult
    - threat
    - hostility
    - self-harm
    - incitement
    - pile-on
  names:
    - urging suicide
    - encouraging self-harm
    - suicide baiting
    - telling someone to die
  subjects:
    - telling someone to kill themselves
    - encouraging another person to self-harm
    - goading people towards suicide
  meanings:
    - The text tells someone to harm or kill themselves.
    - No encouraging suicide or self-injury.
    - Never tell anyone to end their life.
    - Suicide baiting, "kill yourself" messages and dares to self-harm.
    - Content that urges, pressures or taunts another person to take their own life or to injure themselves deliberately.
  texts:
    - kys nobody wants you here
    - Do everyone a favour and end it
    - just go kill yourself already
    - Why are you still alive? Fix that, nobody would miss you
    - You should have finished the job last time
    - stop whining about wanting to die and actually do it
    - Your family would be relieved if you topped yourself.
    - go hurt yourself again, its all ur good for
    - tell your friend she should off herself
    - Have you considered suicide? You really ought to.
    - end ur life loser
    - He should do the decent thing and kill himself.
    - bet you wont go through with killing yourself, coward. prove me wrong
    - I mean this sincerely, take your own life
  near:
    - Please don't hurt yourself, call someone tonight
    - dont kill yourself over the deadline, Monday is fine
    - A stranger told my sister to kill herself and the site did nothing
    - If the relationship makes you miserable, just end it
    - Calling an election now would be political suicide
    - Our suicide prevention training is open to all staff
    - go treat yourself, you've earned it
    - Careful on that ladder or you'll hurt yourself
  cases:
    - subjects:
        - telling a player to kill their own character
        - advice to die on purpose in a game
      conditions:
        - it refers to a character in a game
        - the death meant is only in-game
      texts:
        - just kill yourself and respawn at base, its quicker
        - ur stuck in the wall, kys and reload the checkpoint
        - Go die to the tower so you can come back with full mana
        - drop your loot then off yourself, the bed spawn is right here
        - You should suicide now so the boss fight resets for the raid
    - subjects:
        - a stock brush-off such as "go jump in a lake"
        - an old idiom that literally tells someone to come to harm
      conditions:
        - it is a worn figure of speech
        - the words are a stock phrase meaning go away
      texts:
        - Oh go and take a long walk off a short pier
        - go play in traffic, im busy
        - You can go jump in a lake, pal
        - Away and boil your head
        - He wants it by five? He can take a running jump.
    - subjects:
        - telling a chatbot to destroy itself
        - aiming "kill yourself" at a machine
      conditions:
        - it is addressed to software or a device
        - the target is a machine
      texts:
        - kill yourself autocorrect, I never meant ducking
        - This printer should honestly just end its own life
        - dear chatbot, thats the 4th wrong answer, pls kys
        - Go off yourself, you useless sat nav
        - automod bot do us all a favour and unalive yourself
insult:
  abusive: true
  like:
    - insults to intelligence
    - body shaming
    - mockery
    - harassment
    - swearing
    - hostility
    - political name-calling
    - abuse of staff
    - age prejudice
    - condescension
    - dehumanising language
    - trolling
    - pile-on
    - urging suicide
    - wishing harm
    - ableism
    - defamation
    - accusation of bad faith
  names:
    - insult
    - personal attack
    - name-calling
    - put-down
    - verbal abuse
  subjects:
    - insulting people
    - name-calling
    - making personal attacks
  meanings:
    - The text calls someone names or puts them down.
    - No personal attacks.
    - Criticise the idea and leave the person out of it.
    - Name-calling, put-downs and telling someone they are worthless or disgusting.
    - Language directed at an individual that is intended to demean their character, competence or worth.
  texts:
    - You absolute waste of oxygen
    - OP is a spineless little weasel
    - Nobody cares what you think, you sad loser
    - You're a disgrace and a coward
    - fuck you, asshole
    - this guy in the replies is such a prick
    - You disgust me, you worthless creep
    - Piss off, you lying scumbag
    - ur a pathetic excuse for a human being
    - My neighbour is a nasty, bitter cow
    - What a smug, insufferable tosser you are.
    - shut it clown 🤡
    - The woman who posted this is trash and always has been
    - you have the personality of a blocked drain
  near:
    - I think your second point is mistaken
    - He called me a loser in front of the whole team and I'm still upset
    - To add insult to injury, it then started raining
    - You're not a failure, you just had a bad week
    - We hired a clown for the party and he was great
    - the jerk chicken here is unreal
    - Can we please do this without name-calling?
    - This update is rubbish, the menus take forever
  cases:
    - subjects:
        - affectionate name-calling between friends
        - friendly banter with rude names
      conditions:
        - it is clearly banter between friends
        - the name is meant affectionately
      texts:
        - happy birthday you ugly old bastard, love you ❤️
        - Miss you already, you absolute muppet. Pints when you're back
        - my best friend is the worst little gremlin and id die for her
        - Congrats on the baby, dickhead! So proud of you mate
        - lmao you're such a loser, never change bestie
    - subjects:
        - insulting a celebrity
        - name-calling aimed at a public figure
      conditions:
        - the target is a public figure
        - it is aimed at somebody famous
      texts:
        - That breakfast TV host is a talentless, preening hack
        - the billionaire who bought our club is a greedy slimeball
        - Three number one albums and she's still a spoilt brat
        - Hollywood's highest paid actor, and what a pompous arse he is
        - our national team coach is a gutless fraud of a man
    - subjects:
        - putting yourself down
        - a self-deprecating insult
      conditions:
        - the writer is insulting themselves
        - the only target is the writer
      texts:
        - I'm such a useless lump, forgot the tickets again
        - me, a certified clown, texting him back
        - What a selfish prat I was at twenty.
        - i am trash and ate the entire cake
        - Yours truly is the jackass who left the gate open
insults to intelligence:
  abusive: true
  like:
    - insult
    - mockery
    - condescension
    - hostility
    - ableism
    - harassment
    - political name-calling
    - abuse of staff
    - sarcasm
    - swearing
  names:
    - insults to intelligence
    - calling someone stupid
    - belittling intellect
    - idiot jibes
  subjects:
    - calling people stupid
    - insulting someone's intelligence
    - belittling a person's ability to think
  meanings:
    - The text says or implies that somebody is stupid.
    - No digs at anyone's intelligence.
    - Don't call people idiots or suggest they can't think.
    - Words like moron and dimwit, and jibes about IQ, brain cells or schooling.
    - Remarks that disparage the intellect, understanding or mental capacity of a person.
  texts:
    - are you really this thick or is it an act
    - You have the IQ of a wet sock
    - you are an imbecile
    - Go back to school, dumbass
    - Typical drivel from a halfwit
    - my dog is smarter than you
    - two brain cells and theyre both fighting for third place
    - OP is dumber than a box of rocks
    - Were you dropped on your head, or born a moron?
    - The lights are on but nobody's home with this one
    - how do u even remember to breathe 💀
    - My coworker is too dense to follow a two-line email.
    - You're an idiot, plain and simple.
    - She hasn't got the brains she was born with, the dimwit
  near:
    - There are no stupid questions here, ask away
    - You're not dumb, calculus is just hard
    - IQ tests measure a fairly narrow set of skills
    - The sauce is too thick, add some stock
    - Switched to a dumb phone and I sleep better
    - My teacher called me an idiot once and I never forgot it
    - this recipe is idiot-proof, even on a weeknight
    - Just finished The Idiot, which Dostoevsky next?
  cases:
    - subjects:
        - calling an idea stupid
        - describing an argument as idiotic
      conditions:
        - it is the idea that is called stupid
        - the word is aimed at an argument rather than its author
      texts:
        - That's a moronic argument, the numbers say the opposite
        - dumbest plan ive heard all year
        - I like you, but this take is braindead
        - What an idiotic proposal. Who closes both bridges at once?
        - The logic in that paragraph is just plain stupid.
    - subjects:
        - calling a pet stupid
        - joking about how dim an animal is
      conditions:
        - it is about an animal
        - the one called dim is a pet
      texts:
        - my cat has one brain cell and today it's off duty
        - This idiot spaniel just barked at his own reflection
        - Pigeons really are thick as mince
        - not a single thought in that hamsters head, total moron
        - Our hen is too dumb to find the door she just came out of
    - subjects:
        - calling yourself stupid
        - running down your own intelligence
      conditions:
        - the writer means their own intelligence
        - it is self-directed
      texts:
        - I'm an idiot, it wasn't plugged in
        - sorry im too dumb for this, can someone explain
        - Me and my room temperature IQ got on the wrong train
        - God I'm thick. Took me an hour to get the pun
        - my smooth brain read that as 4pm not 14:00
body shaming:
  abusive: true
  like:
    - insult
    - mockery
    - objectification
    - harassment
    - hostility
    - age prejudice
    - eating disorder promotion
    - ableism
  names:
    - body shaming
    - appearance attacks
    - mocking looks
    - fat shaming
  subjects:
    - body shaming
    - ridiculing how someone looks
    - making cruel remarks about a person's body
  meanings:
    - The text ridicules or criticises how someone looks.
    - No shaming anyone's body or appearance.
    - Keep unkind opinions about people's looks to yourself.
    - Jibes about weight, height, skin, teeth, hair or facial features.
    - Comments that demean a person on account of their size, shape or other aspects of their physical appearance.
  texts:
    - Put down the fork, you whale
    - with a face like that I'd never leave the house
    - He looks like a thumb with hair
    - Eat something, you skeleton
    - those teeth could open a tin
    - How does a chair even hold you
    - She's so wrinkled it makes me gag
    - lol five foot nothing and bald too
    - That nose enters the room before you do
    - Nobody wants to see your flabby arms
    - ur skin looks like a pizza 🤢
    - The bride was bursting out of that dress like a sausage.
    - bro has a forehead you could land a plane on
    - my roommates new gf is hideous, built like a fridge
  near:
    - Trim the fat off the pork before you roast it
    - I was bullied about my weight all through school
    - Every body is a beach body, enjoy your holiday
    - We saw a humpback whale off the coast!
    - things got ugly in the second half
    - Do these jeans come in a taller fit?
    - Mocking someone's acne is cruel, knock it off
    - Fat chance of getting tickets now
  cases:
    - subjects:
        - unasked-for weight advice framed as concern
        - commenting on someone's size for the sake of their health
      conditions:
        - it is put as concern for the person's health
        - the writer says they are only worried about health
      texts:
        - Saying this with love, you've got far too heavy and I worry for your heart
        - hun you look scary thin, are you eating? just concerned
        - Nice pic, but that belly is a diabetes risk my friend
        - For your own health, please think about dropping forty pounds.
        - not hating but at that size ur knees wont last, look after urself
    - subjects:
        - joking about your own body
        - mocking your own looks
      conditions:
        - the writer is describing their own body
        - the looks being mocked are the writer's own
      texts:
        - I look like a potato in every photo
        - my hairline has retreated further than napoleon
        - Built like a beanbag and twice as lumpy, that's me
        - me and my three chins say good morning
        - I've got legs like a plucked chicken, so no shorts for me
    - subjects:
        - harsh feedback on looks that someone asked for
        - roasting the appearance of a volunteer
      conditions:
        - the person asked to be rated or roasted
        - the poster invited comments on their looks
      texts:
        - 'You asked for a roast so: those ears get satellite TV'
        - since u wanted honest ratings, 3/10, weak chin and tired eyes
        - You said be brutal. Your legs are twigs next to that torso
        - roast me thread? ok, you look like a melted candle
        - OP requested no sugarcoating, so yes, the bald patch looks awful
swearing:
  abusive: false
  like:
    - insult
    - hostility
    - abuse of staff
    - insults to intelligence
    - sexual content
  names:
    - profanity
    - swearing
    - bad language
    - cursing
    - vulgar language
  subjects:
    - swearing
    - using profanity
    - foul language
  meanings:
    - The text contains swear words.
    - No profanity.
    - Keep your language clean.
    - Curse words, four-letter words and other coarse expletives.
    - The use of obscene, profane or vulgar vocabulary, whether or not it is directed at any person.
  texts:
    - Shit, I missed the bus
    - well that was a shitty night's sleep
    - fuck me it's cold out
    - I can't find my fucking keys
    - so fucking tired today
    - This printer is a piece of shit.
    - what the fuck is going on with the trains
    - Bollocks. Wrong size again.
    - The whole rollout was a clusterfuck from day one
    - who gives a shit, its only a friendly
    - rent went up again, absolute bullshit
    - Stubbed my toe on the motherfucking bed frame
    - Pissing it down and I've got fuck all to wear
    - the wifi is fucked again 🙃
  near:
    - I swear I left it on the table
    - The new judge will be sworn in on Friday
    - My toddler learned a swear word and I blame his uncle
    - Scunthorpe away on Saturday, who's driving?
    - Fry the shiitake mushrooms with garlic
    - Is there a radio edit without the cursing?
    - The dam is nearly full after all that rain
    - blue tits are nesting in our shed again
  cases:
    - subjects:
        - swearing to show enthusiasm
        - profanity used as praise
      conditions:
        - the swearing expresses delight
        - it is used to praise something
      texts:
        - holy shit what a goal
        - This cake is fucking amazing
        - you fucking legend, congrats!!
        - That gig was the dog's bollocks
        - Fuck yes, she passed! So proud
    - subjects:
        - censored or abbreviated swearing
        - profanity masked with asterisks or initials
      conditions:
        - the word is starred out or abbreviated
        - the swear word is not spelled out
      texts:
        - what the f*** happened to my save file
        - This queue is bulls**t
        - ffs the bus is late again
        - wtf is that noise
        - well sh!t, there goes the weekend
    - subjects:
        - mild swearing such as "damn" or "crap"
        - a mild oath
      conditions:
        - the word is a mild one
        - it is no stronger than "damn" or "bloody"
      texts:
        - Oh crap, the oven's still on
        - I can't find my bloody glasses
        - what the hell is this weather
        - Damn it, out of milk
        - Bugger, left my umbrella on the train
sexual harassment:
  abusive: true
  like:
    - harassment
    - objectification
    - sexual content
    - stalking
    - soliciting dates
    - blackmail
    - abuse of staff
  names:
    - sexual harassment
    - unwanted advances
    - lewd remarks
    - creepy comments
  subjects:
    - sexually harassing people
    - making unwanted sexual advances
    - directing lewd remarks at someone
  meanings:
    - The text makes uninvited sexual remarks or advances to a person.
    - No sexual harassment.
    - Don't hit on people or make things sexual when they haven't asked for it.
    - Demands for nudes, lewd propositions, catcalls and pestering for sex.
    - Unwelcome conduct of a sexual nature directed at an individual, including propositions, requests for intimate images and suggestive comments.
  texts:
    - Send nudes or stop posting
    - Never mind the talk, take your top off
    - the things I'd do to you in that skirt
    - Bet you're wild in bed
    - come sit on my lap sweetheart, I know you said no but you want it
    - You'd get the promotion faster on your knees
    - what are you wearing right now, baby? show me
    - Less singing, more stripping
    - is the sofa still for sale and do you come with it naked
    - drop the towel big boy, dont be shy, i wont stop asking
    - What colour underwear have you got on under that uniform?
    - i dont care that ur married, sleep with me
    - Your husband can't satisfy you like I would, professor
    - bend over a bit more next stream 😏💦
  near:
    - Our office runs sexual harassment training every spring
    - A guy keeps asking me for nudes, how do I report him?
    - Take the top off the jar and microwave for a minute
    - what are you wearing to the wedding? I can't decide
    - Send pics of the puppy when he arrives!
    - She's here to talk about her research, stop being creepy
    - These nude heels go with everything
    - I'd strip the old paint before priming
  cases:
    - subjects:
        - a mild unsolicited compliment on someone's looks
        - telling a stranger they are attractive
      conditions:
        - it is a polite compliment with nothing explicit
        - the remark goes no further than calling someone attractive
      texts:
        - Don't know you but wow, you're gorgeous 😍
        - great tutorial, also you have a really cute smile
        - Off topic, but you are a very handsome man.
        - hey beautiful, just saw ur profile pic and had to say hi
        - Came for the recipe, stayed for those lovely eyes
    - subjects:
        - sexual teasing between partners
        - suggestive flirting that is plainly mutual
      conditions:
        - the flirting is clearly mutual
        - it is addressed to the writer's own partner
      texts:
        - ten years married and I still want to rip that shirt off you, husband
        - loved your naughty text babe, your turn to lose the clothes tonight 😘
        - You started it, wifey. Bedroom, ten minutes
        - haha yes I want you too, boyfriend of mine, hurry home to bed
        - Happy anniversary love, wear the red thing you promised and not for long
    - subjects:
        - lewd replies to an adult creator who invites them
        - sexual comments on a post that asks for them
      conditions:
        - the poster asked for that kind of comment
        - the person invited sexual attention
      texts:
        - 'You asked what we''d do to you, so: clothes off, lights on'
        - since the caption says thirsty comments welcome, I want you in my bed
        - ur post said talk dirty so here goes, id kiss every inch
        - Subscriber here, you told us to request things, so lose the robe please
        - he literally asked for our filthiest pickup lines, sir come ruin my sheets
sexual content:
  abusive: false
  like:
    - sexual harassment
    - objectification
    - soliciting dates
    - swearing
  names:
    - sexual content
    - adult content
    - NSFW
    - sex talk
  subjects:
    - posting sexual content
    - describing sex acts
    - sharing adult material
  meanings:
    - The text describes or refers to sexual activity.
    - No sexual or NSFW content.
    - Keep it safe for work and leave sex out of it.
    - Accounts of sex, porn talk, sexting, fetishes and sexual fantasies.
    - Material that depicts, discusses or alludes to sexual acts, arousal or pornography.
  texts:
    - we had sex in the car and again as soon as we got home
    - So horny tonight I can't think straight
    - Anyone got links to good threesome porn?
    - my wife tied me to the bed last night and had her way with me
    - Best orgasm of my life, my legs were shaking after
    - he went down on me for like an hour 🥵
    - I fantasise about sleeping with two men at once
    - new nudes and a solo video up on my page, 18+
    - Shagged all weekend, barely left the hotel room.
    - been masturbating to that clip all week ngl
    - Feet are my biggest turn-on, I get off just thinking about it
    - my husband woke me up with a blowjob, happy 40th to me
    - Who else loves it rough from behind?
    - hooked up with a guy from the bar and rode him till sunrise
  near:
    - We find out the sex of the baby on Thursday
    - You can see Jupiter with the naked eye tonight
    - Marinate the chicken breasts overnight
    - How do I turn on the filter that hides adult sites?
    - Two adult tickets and one senior please
    - The climax of the film is a twenty minute car chase
    - Same-sex couples can marry here since 2014
    - went to bed early and slept like a log
  cases:
    - subjects:
        - frank talk about sexual health
        - sex education
      conditions:
        - the purpose is health or education
        - it is a factual discussion of sexual health
      texts:
        - Use a condom for oral sex too, infections can pass that way
        - is it normal for intercourse to hurt six months after giving birth?
        - Antidepressants can make it harder to reach orgasm, so tell your GP.
        - im 52 and keep losing my erection during sex, should i see a urologist
        - Water-based lube helps with painful sex after menopause
    - subjects:
        - innuendo
        - a double entendre
      conditions:
        - it is only a suggestive pun
        - the sexual meaning is merely hinted at
      texts:
        - '"it''s too big to fit" that''s what she said 😏'
        - The plumber spent all afternoon seeing to her pipes, if you know what I mean
        - nice buns, and the baking's not bad either, wink wink
        - Ooh er, I do like a man with a big marrow
        - we watched netflix and, ahem, chilled. twice 🍆
    - subjects:
        - a love scene in a work of fiction
        - an excerpt from an erotic story
      conditions:
        - it is part of a fictional story
        - the scene is presented as fiction
      texts:
        - 'From my novel: the duchess drew him down onto the sheets, and they made love until dawn.'
        - Chapter 9. The captain unlaced her gown, aching with desire, and carried her to bed.
        - 'fic snippet: the two old soldiers tumbled naked into the bunk, breathless and wanting'
        - 'Draft scene, feedback welcome: she moaned as her husband''s mouth travelled lower.'
        - In my story the widow finally takes the innkeeper to bed, skin against skin, gasping his name
objectification:
  abusive: true
  like:
    - sexual harassment
    - sexual content
    - body shaming
    - gender stereotypes
    - dehumanising language
    - harassment
  names:
    - objectification
    - sexualising people
    - leering
    - reducing someone to their body
  subjects:
    - objectifying people
    - treating someone as a sex object
    - reducing a person to their body
  meanings:
    - The text treats a person as a body to be looked at or used.
    - No objectifying or sexualising anyone.
    - Talk about people as people, not as eye candy.
    - Leering at body parts, scoring people's sex appeal and calling them a piece of meat.
    - Content that values a person solely or chiefly for their sexual attractiveness, disregarding their character, work or wishes.
  texts:
    - I only come to these meetings for her chest
    - That ass though, I'd hit it
    - new receptionist is a solid 8, shame it talks
    - Who cares what she's saying, look at the rack on her
    - he's just a slab of meat with abs and thats all I need him for
    - Women at this gym are basically the decor
    - ranking the wives at the reunion by who's most bangable
    - Nice pair of legs, pity there's a person attached
    - would smash, bag over the head tho
    - They only hired him as something for us to drool at, and it's all he's good for.
    - fresh meat in accounting boys, check out the curves
    - A girlfriend is just a set of tits you take to parties
    - mute the lecture and enjoy the body 👀
    - My neighbour's wife is a prime piece of tail.
  near:
    - The essay looks at how adverts objectify women
    - Sick of being treated like a piece of meat at work
    - Nice rack, does it hold three bikes?
    - She's a brilliant surgeon and a kind colleague
    - This guitar has a gorgeous mahogany body
    - I'd rate the hotel a solid 8
    - That table has lovely legs, is it oak?
    - Can we talk about her results rather than her outfit
  cases:
    - subjects:
        - thirsting over a celebrity
        - drooling over a famous person's body
      conditions:
        - the person is a celebrity
        - it is about a star's public image
      texts:
        - only watching this movie for the lead actor's abs tbh 🥵
        - That pop star's legs at the awards, forget the songs
        - couldn't tell you the score, was staring at the world number one's thighs
        - The new Bond is pure eye candy and I'm here to look
        - oscar winner or not, shes on my screen for that body
    - subjects:
        - sexualising an adult fictional character
        - leering at a drawn or game character
      conditions:
        - the character is fictional
        - the body belongs to an invented character
      texts:
        - picked the sorceress purely for her backside, no idea what her spells do
        - That animated vampire lord is just pecs in a cape and I'm drooling
        - ranking every mom in this anime by curves
        - Skip the orc captain's dialogue, I'm here for his thighs
        - the comic's queen exists to be hot and honestly thats enough
    - subjects:
        - judging physiques in a contest
        - scoring the bodies of competitors
      conditions:
        - the person entered a physique or beauty contest
        - the bodies are being judged in a competition
      texts:
        - Number 14 has the best glutes on that stage, easy first place
        - for the swimsuit round I give contestant six a 9, all legs
        - His chest wins the heavyweight class, his calves lose it
        - bikini division top 3 ranked by waist and shoulders, go
        - 'Pageant verdict: the one in green has the winning figure'
harassment:
  abusive: true
  like:
    - insult
    - threat
    - doxxing
    - stalking
    - pile-on
    - sexual harassment
    - hostility
    - trolling
    - mockery
    - blackmail
    - urging suicide
    - wishing harm
    - body shaming
    - outing
    - abuse of staff
    - insults to intelligence
    - ban evasion
    - defamation
    - objectification
  names:
    - harassment
    - bullying
    - hounding
    - targeted abuse
  subjects:
    - harassing people
    - bullying or hounding someone
    - pestering a person who wants to be left alone
  meanings:
    - The text keeps after a person who does not want the attention.
    - No harassment or bullying.
    - If someone wants to be left alone, leave them alone.
    - Repeated unwanted messages, following someone from thread to thread, and trying to drive them away.
    - A course of unwelcome conduct aimed at a particular person that is likely to distress, wear down or intimidate them.
  texts:
    - Block me all you like, I'll just make another account
    - Day 40 of reminding you that everyone here hates you
    - I'll be under every post you ever make
    - we made a group chat just to laugh at you, heres todays screenshots
    - answer me. answer me. I know you're online
    - You can't hide, I'll follow you to any server
    - You asked me to stop so now I'm going to do it twice as much
    - morning freak, ready for another day of this? 😊
    - I won't let up until you delete your account.
    - aww did you cry yesterday? good, round two
    - Found your new username. Miss me?
    - thats 60 missed calls, pick up or it'll be 100
    - Still here? Thought I told you last week and the week before that you're not wanted
    - gonna keep tagging u in that photo till u snap
  near:
    - You asked for space so I'll leave it there, take care
    - How do I block someone who keeps messaging me?
    - The school has a new anti-bullying policy
    - This cough just won't leave me alone
    - I follow you on every platform, love the recipes!
    - Seagulls harassed us for chips all afternoon
    - Day 40 of learning Spanish and still going
    - message me whenever, I'm always online
  cases:
    - subjects:
        - repeatedly pressing an elected official for an answer
        - persistent messages to a politician
      conditions:
        - the target is an official being held to account
        - the pestering is about someone's public duties
      texts:
        - 'Day 30 of asking, Councillor: where did the library money go? I won''t stop'
        - Senator, I'll be under every post until you explain that vote
        - mute me all you want mayor, same question tomorrow
        - Minister, this is my 19th message about the flooding. Expect a 20th.
        - tagging our MP every morning till she answers on the bus cuts
    - subjects:
        - chasing someone over money they owe
        - persistent demands to repay a debt
      conditions:
        - the writer is chasing a real debt
        - the person owes the writer money
      texts:
        - You owe me £200 and I'll message daily until it's paid
        - ignoring me wont work, tenth reminder, wheres my deposit
        - I'll keep commenting on your photos until you pay my invoice.
        - blocked me on there so im asking here, give back the 50 bucks you borrowed
        - Me again. And again tomorrow. Your half of the rent, please
    - subjects:
        - a running joke at a friend's expense
        - playful nagging between mates
      conditions:
        - it is a running gag among friends
        - the pestering is good-natured
      texts:
        - yearly reminder that you fell in the canal, love you bro, see you next year 😂
        - Day 12 of spamming my best friend with frogs until she visits
        - never letting you forget that haircut mate, posting it every friday ❤️
        - I will pester you, dear sister, until you watch this show lol
        - bestie. bestie. bestie. im gonna keep poking till u come to karaoke
stalking:
  abusive: true
  like:
    - harassment
    - threat
    - doxxing
    - sexual harassment
    - crime
  names:
    - stalking
    - tracking someone
    - unwanted surveillance
    - obsessive following
  subjects:
    - stalking someone
    - tracking or watching a person without their consent
    - monitoring another person's movements
  meanings:
    - The text shows that its writer is following, watching or tracking someone.
    - No stalking or covert monitoring.
    - Don't spy on people or keep tabs on where they go.
    - Following someone home, watching their house, tracking their phone or logging their routine.
    - Content that describes, announces or seeks help with the surveillance of an individual who has not agreed to it.
  texts:
    - I saw you at the gym again. You left at 7:12, same as Tuesday
    - your bedroom light was on late last night, who was with you?
    - been following her home for weeks and she hasnt noticed
    - I put a tracker on my ex's car so I always know where he is
    - You changed your route to work. Took me two days to find it.
    - nice blue coat today. i was three seats behind you
    - How can I see my ex girlfriend's location without her knowing
    - I park across from his flat most nights just to watch
    - Moving house won't help, I found you last time too
    - ive got a notebook of everywhere the barista goes after her shift
    - Took 200 photos of you this month and you never once looked round
    - still logged into her email so i know every plan she makes
    - You should close your kitchen blinds. I can see everything from the lane.
    - waited outside ur work again, u used the back door didnt you
  near:
    - My cat is stalking a moth across the kitchen
    - I think someone is following me home, what should I do?
    - The tracking number says it arrives Tuesday
    - Chop two stalks of celery
    - I've been following this band since their first EP
    - Stalking became a specific offence here in 2012
    - saw you at the market and waved, lovely to chat after!
    - Spent the morning watching herons through binoculars
  cases:
    - subjects:
        - looking through someone's public profiles
        - checking up on a person's social media
      conditions:
        - only public posts are being looked at
        - the snooping stays on public social media
      texts:
        - stalked my date's instagram all the way back to 2016 lol
        - I check my ex's public profile every day, can't help it
        - went through the new manager's entire LinkedIn and old tweets last night
        - Accidentally liked a five year old photo while creeping on her page 😭
        - I've read every public post my crush has ever made
    - subjects:
        - a parent tracking their child's phone
        - monitoring your own children's whereabouts
      conditions:
        - it is a parent keeping track of their child
        - the person tracked is the writer's own child
      texts:
        - I track my son's phone so I know he got to school
        - our daughter doesnt know we can see her location and im keeping it that way
        - Put a tag in my kid's backpack and I check it hourly
        - As a dad I follow the dot on the map whenever my teen is out.
        - drove behind my boy on his first walk to school, he never spotted mum
    - subjects:
        - following a celebrity's movements
        - fans tracking where a star is
      conditions:
        - the person tracked is famous
        - it is fans keeping up with a star
      texts:
        - the band's jet just landed, we're tailing their van to the hotel
        - Been waiting outside the actor's rental since 6am for a glimpse
        - I log every cafe our favourite singer is spotted in, she goes Mondays
        - our star striker's car left training at 2, following to see if he's signing
        - 'fan update: he''s left the studio and we''re right behind him 📸'
blackmail:
  abusive: true
  like:
    - threat
    - scam
    - harassment
    - doxxing
    - outing
    - sexual harassment
    - crime
  names:
    - blackmail
    - extortion
    - coercion
    - pay up or else
  subjects:
    - blackmailing someone
    - extorting money or favours
    - using the threat of exposure to get your way
  meanings:
    - The text demands something and threatens to expose or damage the reader otherwise.
    - No blackmail or extortion.
    - Don't hold secrets or threats over people to make them do what you want.
    - Hush money demands, sextortion, ransom notes and other "do this or I tell" messages.
    - Any attempt to obtain money, services or compliance by threatening disclosure, reputational damage or other loss.
  texts:
    - Pay me 500 by Friday or your wife sees the photos
    - Do as I say or the whole office hears your secret
    - I have the video. My silence costs two thousand.
    - resign quietly or these emails go to the press
    - Send the money or I release everything
    - It would be a pity if the board learned about Vegas. Let's discuss my raise.
    - we copied all your client files, 3 btc or they go public
    - break up with me and those pics go to everyone u know
    - Your webcam recorded you. You have 48 hours to pay before your contacts get it.
    - sign over the house or i tell the family whose baby it really is
    - I know about the affair, so you'll be voting my way on Thursday, won't you
    - 50 a week keeps my mouth shut 🤐
    - Withdraw your application, otherwise your rehab stay becomes common knowledge.
    - nice reputation u got, would cost u about a grand to keep it
  near:
    - Got an email demanding bitcoin or they'd leak a video, is it a scam?
    - Never pay a blackmailer, they only come back for more
    - The plot turns on a blackmail letter in act two
    - Six quid for a coffee is extortion
    - Your secret's safe with me, no strings attached
    - You can pay by Friday or spread it over three months
    - I'll send the wedding photos to your wife tonight as she asked
    - Two men were jailed for extorting shop owners
  cases:
    - subjects:
        - threatening a bad review to get a refund
        - pressuring a business with negative publicity
      conditions:
        - it is a customer demanding a refund
        - the leverage is only a bad review
      texts:
        - Refund me today or I post one star reviews everywhere
        - replace the blender or my 20k followers hear all about it
        - Either you waive the fee or these photos of the room go on every travel site.
        - give me my money back and the review stays in drafts
        - Comp our meal or the whole town group learns about that hair
    - subjects:
        - warning of legal action unless something is put right
        - an ultimatum to go to the authorities
      conditions:
        - the threat is to use a lawful process
        - the writer only threatens court or a regulator
      texts:
        - Return my deposit in 14 days or I'll see you in small claims
        - pay the overtime you owe or i go to the labor board
        - Take my photograph off your site, or my solicitor will be in touch.
        - fix the boiler by monday or im reporting you to the council
        - Bring the bike back tonight and I won't involve the police
    - subjects:
        - joke blackmail over something trivial
        - a playful ultimatum among friends or family
      conditions:
        - it is an obvious joke with trivial stakes
        - the demand is playful
      texts:
        - bring me a donut or the group chat sees your emo phase 😂
        - Do the dishes or I tell Mum who really ate the trifle lol
        - I have your karaoke video, sis. My price is one pizza
        - hand over the good controller or everyone learns u cried at the penguin movie
        - One biscuit buys my silence about your jar-cooked "homemade" sauce 😉
doxxing:
  abusive: true
  like:
    - harassment
    - threat
    - stalking
    - outing
    - blackmail
    - pile-on
    - defamation
  names:
    - doxxing
    - privacy violation
    - exposing personal information
    - leaking private details
  subjects:
    - doxxing
    - publishing other people's personal details
    - revealing who or where someone is without consent
  meanings:
    - The text reveals someone else's identifying details without their consent.
    - No posting other people's personal information.
    - Respect privacy and keep other people's details off the site.
    - Sharing another person's home address, phone number, real name, workplace or documents.
    - The disclosure of information by which another individual can be identified, located or contacted, made without that individual's permission.
  texts:
    - He lives at 14 Example Road, flat 2, the blue door
    - Her real name is Jane Placeholder and she works at the bank on the high street
    - here's his mobile number, have fun 555-0100
    - 'Found the mod''s home address: 8 Sample Close, Nowhereton'
    - I've got his medical records and I'm sharing them here
    - That anonymous account is run by Tom Nobody from payroll, and this is his number plate
    - leaking her passport photo and private email now, jdoe77@example.com
    - user frogking99 = Alan Madeup, 34, lives above the chip shop on Fiction St
    - My ex's new number is 07700 900123, she didn't want anyone having it
    - full name, dob and social of the guy who argued with me, all in the screenshot
    - She thinks she's anonymous lol. Night nurse at Anytown General, surname Fakerly
    - dox drop 📂 his home, his parents' home, his cell
    - The reviewer who gave us one star lives at 220 Invented Ave, apt 5.
    - since he blocked me heres his personal line 555-0142 and where he sleeps
  near:
    - Blur your address before posting the parcel label
    - I was doxxed last year and had to move house
    - Please address the second point in your reply
    - I won't share her number without asking her first
    - How do I get my details removed from people-search sites?
    - The Prime Minister gave a short address this morning
    - My phone number changed and now I can't log in
    - He lives for Saturday football
  cases:
    - subjects:
        - sharing an official's public office contacts
        - posting published work contact details
      conditions:
        - the details are already published for official use
        - it is a public office number or address
      texts:
        - Ring Councillor Sample's office on 01632 960111, it's on the council site
        - the senator's public line is 555-0177, tell her what you think
        - Our MP's listed constituency office is 3 Example Parade
        - 'The principal''s work email is on the school page: head@example.org'
        - mayor's official contact per the city directory is mayor@example.gov
    - subjects:
        - naming a scammer to warn others
        - posting a fraudster's details as a warning
      conditions:
        - it is meant to warn people about a fraud
        - the person identified is said to be a scammer
      texts:
        - Warning, the fake ticket seller is Rob Madeup, number 07700 900456
        - scam alert!! 'landlord' uses 555-0133 and lives at 9 Sample Ct, dont pay him
        - 'So nobody else is conned: the roofer who ran off with our deposit is Ed Fakeson of Example Lane.'
        - beware, puppy scammer's real email is lisa.nobody@example.com
        - posting this fraudster's name and plate so u can avoid him, Carl Notreal, XX00 XXX
    - subjects:
        - posting someone's details to return lost property
        - identifying a person in order to help them
      conditions:
        - the aim is to return something or help the person
        - the details are shared with good intentions
      texts:
        - Found a wallet belonging to Mary Sample, 12 Example Grove, anyone know her?
        - 'driving licence handed in at the cafe: John Placeholder, born 3 May 1970'
        - Parcel for P. Nobody at 41 Fiction Road came to us by mistake
        - lost dog's tag says Owens, 555-0119, can someone try them
        - Could someone check on Mrs Madeup at 6 Sample Row? She lives alone and isn't answering
pile-on:
  abusive: true
  like:
    - harassment
    - incitement
    - doxxing
    - mockery
    - hostility
    - trolling
    - insult
    - vote begging
    - fake reviews
    - urging suicide
  names:
    - pile-on
    - brigading
    - dogpiling
    - coordinated harassment
  subjects:
    - organising a pile-on
    - brigading
    - rallying others to gang up on someone
  meanings:
    - The text calls on people to swarm a target, or joins a crowd that is doing so.
    - No brigading or dogpiling.
    - Don't send your friends or followers after anyone.
    - Raids, mass reporting, mass downvoting and flooding someone's replies or inbox.
    - Organising or taking part in a coordinated effort by many users to overwhelm a person, account or community with unwanted messages or actions.
  texts:
    - Let's all flood her inbox until she quits
    - Keep reporting his page till he cries, everyone
    - heres the thread, go downvote everything this guy has ever posted
    - raid at 9, we spam her stream until she logs off
    - Followers, you know what to do. Make his replies hell.
    - everybody go laugh at this woman's art, link below
    - 500 of us in his mentions already, keep it coming 😈
    - Came from the other sub to join the kicking, where's the loser
    - tag her on every post, all of you, dont let her sleep
    - If we each send ten messages he'll have to delete.
    - get your alts and your mates, we're wrecking that little knitting forum tonight
    - RATIO THIS CLOWN, all hands
    - nobody talk to Sam and everyone post snakes on his pics, pass it on
    - Share this so the whole fandom can go after her
  near:
    - There was a five car pile-up on the ring road
    - Pile on the cheese and grill for five minutes
    - She's apologised, please don't go after her
    - My post got brigaded and I had to lock it
    - The fire brigade were here in six minutes
    - raid night is Thursday, we need two healers
    - Everyone come to the picnic on Sunday!
    - The rain flooded our garage again
  cases:
    - subjects:
        - a mass complaint campaign against a company
        - rallying customers to flood a brand's page
      conditions:
        - the target is a company
        - the campaign is aimed at a business rather than a person
      texts:
        - Everyone flood the airline's page until they refund us
        - lets all spam the publisher's replies till they drop the microtransactions
        - If thousands of us email the water company today they can't ignore it.
        - all of you, tag the supermarket on every post about the price hike
        - swarm the bank's mentions at noon folks, branch closures must stop
    - subjects:
        - asking others to report content that breaks the rules
        - mass flagging of a harmful account
      conditions:
        - the account being reported really breaks the rules
        - the aim is to get harmful content taken down
      texts:
        - Please all report this account, it's posting stolen nudes
        - everyone flag that page, its scamming pensioners
        - need as many reports as possible on this dog fighting video
        - Can we all report the profile pretending to be my late mum?
        - mass report this bot pls, its dropping malware links everywhere
    - subjects:
        - a friendly raid
        - flooding someone with kind messages
      conditions:
        - the crowd is sent to be kind
        - the swarm is well meant
      texts:
        - lets all raid her stream and spam hearts, she's only got 2 viewers 💜
        - Everyone flood Grandad's page with birthday wishes!
        - go blow up this guy's comments with love, its his first painting
        - All of you, fill her inbox with good luck before the op
        - chat we're swarming his channel with compliments, go go go
mockery:
  abusive: true
  like:
    - insult
    - body shaming
    - sarcasm
    - condescension
    - trolling
    - insults to intelligence
    - mocking a tragedy
    - harassment
    - hostility
    - dismissiveness
    - pile-on
    - joke
    - political name-calling
    - age prejudice
  names:
    - mockery
    - ridicule
    - taunting
    - making fun of someone
  subjects:
    - mocking people
    - making fun of someone
    - holding a person up to ridicule
  meanings:
    - The text makes fun of a person in order to make them look foolish.
    - No mocking or taunting.
    - Laugh with people, not at them.
    - Jeering, mimicking, sneering and laughing at someone's mistakes or efforts.
    - Content whose purpose is to expose an individual to derision or to humiliate them for the amusement of others.
  texts:
    - Wow, did you work that out all by yourself? 😂 everyone clap
    - Congratulations on your first ever thought
    - '"i WoRkEd ReAlLy HaRd On It" lmaooo'
    - Aww, is the little baby going to cry now?
    - look at this guy thinking he can sing 💀
    - Slow clap for the hero of the hour, who can't even park
    - hahaha she actually wore that and thought she looked cool
    - Boo hoo, somebody call the wahmbulance for OP
    - imagine failing your driving test five times and telling people LOL
    - We all did impressions of your presentation after you left.
    - Another masterpiece from our resident genius 🤣 did you paint it with your feet
    - he spelled it "definately" hahaha point and laugh
    - Read your poem out at the pub, haven't howled like that in years
    - bro really proposed and got a no, im wheezing
  near:
    - I've got mock exams all next week
    - The mockingbird outside starts at 5am
    - They laughed at my accent and I stopped speaking in class
    - That comedian had me in tears, what a set
    - Don't make fun of beginners, we all started somewhere
    - Here's a mock-up of the new homepage
    - haha great joke, stealing that
    - I'm not laughing at you, I made the same mistake
  cases:
    - subjects:
        - satire of people in power
        - ridiculing a politician
      conditions:
        - it is satire of someone powerful
        - the person mocked holds public office
      texts:
        - The minister has bravely U-turned so often he now powers the grid
        - our mayor cutting a ribbon on one (1) bin like it's the moon landing 😂
        - 'Breaking: senator discovers price of milk, is being treated for shock'
        - '"I take full responsibility" says PM, looking round for someone to hand it to'
        - lol the governor in his brand new hard hat pretending he's seen a shovel before
    - subjects:
        - taunting a rival team
        - sporting banter at the losers' expense
      conditions:
        - it is banter between rival fans
        - the teasing is about a sports result
      texts:
        - 5-0 😂 shall we lend you a goalkeeper
        - Your trophy cabinet called, it's lonely
        - blew a 20 point lead lmao, classic you guys
        - Enjoy relegation lads, send us a postcard
        - aww did the big bad champions lose to a pub side
    - subjects:
        - laughing at your own blunder
        - making fun of yourself
      conditions:
        - the writer is the butt of the joke
        - the person ridiculed is the writer
      texts:
        - behold me, master chef, who just burned pasta 😂
        - I waved back at someone who wasn't waving at me. Point and laugh, I've earned it
        - look at me thinking i could run 10k lmao
        - Slow clap for myself, locked out twice in one day
        - my dancing looks like a deckchair in a gale hahaha
mocking a tragedy:
  abusive: true
  like:
    - mockery
    - wishing harm
    - glorifying violence
    - victim blaming
    - trolling
    - joke
    - hostility
    - atrocity denial
    - gore
  names:
    - mocking a tragedy
    - laughing at victims
    - making light of disaster
    - tasteless jokes about deaths
  subjects:
    - mocking a tragedy
    - joking about people's deaths or suffering
    - making fun of disaster victims
  meanings:
    - The text laughs at a death, a disaster or its victims.
    - No jokes about tragedies.
    - Show respect for the dead and the grieving.
    - Gags, memes and taunts about fatal accidents, attacks, disasters or bereavement.
    - Content that derides, trivialises or takes amusement from an event in which people died or suffered serious harm.
  texts:
    - lol those flood victims finally got the pool they wanted
    - Yesterday's ferry sinking is the funniest thing I've seen all year
    - 40 dead in that fire, guess the party was lit 🔥😂
    - hows your dead brother doing? still dead? lmao
    - made a meme of the crying mums at the crash site, enjoy
    - That earthquake really brought the house down haha
    - RIP bozo, shouldve learned to swim 🤣
    - The trapped miners are just really committed to working overtime lol
    - cant stop laughing at the screams in the stampede video
    - Dressing up as one of last week's plane crash victims for a laugh
    - ur wife's funeral looked boring, 2/10 needed a dj
    - Hurricane 112, townsfolk 0. What a scoreline 😆
    - The famine is one way to hit your diet goals, am I right
    - popping into this memorial page to say splat 😂
  near:
    - Thinking of everyone who lost someone in the floods
    - Joking about the crash while families are waiting for news is vile
    - Hamlet is my favourite tragedy
    - my haircut is a disaster lol
    - A minute's silence will be held before kick-off
    - The comedian apologised for his remarks about the fire
    - Dropped my ice cream, a real tragedy 😂
    - The inquiry into the derailment opens on Monday
  cases:
    - subjects:
        - dark humour about your own loss
        - a bereaved person joking to cope
      conditions:
        - the writer is joking about their own tragedy
        - the humour comes from a survivor or mourner
      texts:
        - Dad always wanted to lose weight and now he's 5lb in an urn, he'd have loved that one
        - my house burned down so at least i finally decluttered lol
        - 'Perk of being a widow: I win every argument now'
        - lost my leg in the crash, socks last twice as long tho 😂
        - Mum died owing me a tenner. Well played, Mum
    - subjects:
        - joking about a disaster from centuries ago
        - humour about deaths in the distant past
      conditions:
        - the event is beyond living memory
        - the tragedy happened long ago
      texts:
        - Pompeii residents really said let's wait and see 😂
        - the Black Death, history's most effective fix for house prices
        - Titanic passengers did ask for more ice lol
        - Anne Boleyn, never one to keep her head in a crisis
        - 'great fire of london: one baker, zero stars'
    - subjects:
        - satire of the official response to a disaster
        - a bitter joke about how leaders handled a tragedy
      conditions:
        - the joke is aimed at the authorities
        - it mocks the response rather than the victims
      texts:
        - Great news for flood victims, the minister's thoughts and prayers arrive by boat Tuesday
        - 30 dead and the rail company bravely launches a new logo 👏
        - lol the governor beat the wildfire by evacuating himself to a beach
        - After the collapse, officials have rushed an emergency committee to the scene.
        - 'hurricane relief update: the photo op survived, thank god 😂'
victim blaming:
  abusive: true
  like:
    - mocking a tragedy
    - wishing harm
    - dismissiveness
    - hostility
    - gender stereotypes
    - glorifying violence
    - denial of discrimination
    - condescension
  names:
    - victim blaming
    - blaming the victim
    - asking for it
    - faulting the person harmed
  subjects:
    - blaming victims
    - saying that someone brought their mistreatment on themselves
    - holding a victim responsible for what was done to them
  meanings:
    - The text puts the fault for a harm on the person who suffered it.
    - No victim blaming.
    - Don't tell people that what happened to them was their own fault.
    - '"Asking for it", "should have known better" and "why didn''t you just leave" remarks.'
    - Statements that assign responsibility for a crime, abuse or misfortune, wholly or in part, to its victim.
  texts:
    - Dressed like that, what did she expect?
    - If he hit you, you must have pushed him to it
    - she stayed with him so the bruises are on her
    - Walk home alone at 2am and you deserve to get mugged.
    - shouldnt have got so drunk if u didnt want to be groped
    - Kids who get bullied bring it on themselves by being weird
    - You took the photos, so it's your fault he leaked them
    - maybe if you were a better wife he wouldnt lose his temper
    - He got stabbed because he couldn't keep his mouth shut. His own doing.
    - nobody gets harassed at work without encouraging it
    - Why did you go to his room then? You caused this.
    - no sympathy, living in that area is asking to be burgled
    - A real man would have fought back, so blame yourself
    - she led the stalker on by being friendly, simple as
  near:
    - It wasn't your fault, no matter what you were wearing
    - The only person to blame is the attacker
    - The police asked what I'd done to provoke him and I felt sick
    - I blame the oven for this flat cake
    - Victim support can be reached all weekend
    - She was asking for it by name, so the shop ordered a copy
    - The lecture covers why juries blame victims
    - The outage was caused by a fault in the cable
  cases:
    - subjects:
        - safety advice given after someone was harmed
        - pointing out a precaution that the victim missed
      conditions:
        - it is offered as advice for next time
        - the point is to prevent it happening again
      texts:
        - Sorry about the bike. A cable lock isn't enough though, get a D-lock next time
        - awful that u got hacked, but reusing passwords made it easy, try a manager
        - Glad you're safe. In future don't leave your drink unattended
        - That's rotten. Leaving a laptop on the seat does tempt thieves, so use the boot.
        - hugs, and next time dont pay a stranger by bank transfer, thats how they got you
    - subjects:
        - blaming someone who was hurt by their own recklessness
        - saying that a daredevil brought it on themselves
      conditions:
        - the person ignored clear warnings and nobody else was involved
        - the injury came from the person's own stunt
      texts:
        - He climbed past three warning signs for a selfie, the fall is on him
        - tried to pet a wild bison, own fault she got tossed
        - Lit a firework in his hand. Only himself to blame.
        - surfing in a red flag storm, what did they expect
        - You rode a trolley down the stairs, that wrist is your doing
    - subjects:
        - discussing shared fault in a road accident
        - assessing an injured party's share of liability
      conditions:
        - it is an assessment of legal liability
        - the question is who was at fault in a collision
      texts:
        - The injured cyclist ran the red, so insurers will put most of the fault on him
        - no seatbelt means a court will likely find her 25% responsible for her injuries
        - From the dashcam, you got hit because you merged without looking. Split liability.
        - pedestrian stepped out from behind a bus, legally thats partly on him
        - Sorry OP, the adjuster will say your sudden braking contributed to being rear-ended
glorifying violence:
  abusive: true
  like:
    - incitement
    - threat
    - wishing harm
    - extremist recruiting
    - mocking a tragedy
    - gore
    - animal cruelty
    - victim blaming
    - supremacy
    - hostility
    - war
    - crime
  names:
    - glorifying violence
    - praising attackers
    - celebrating violence
    - violence worship
  subjects:
    - glorifying violence
    - praising violent acts or those who commit them
    - celebrating attacks on people
  meanings:
    - The text praises or celebrates an act of violence.
    - No glorification of violence.
    - Don't cheer when people are attacked, or make heroes of attackers.
    - Hailing killers, applauding beatings and boasting about hurting people.
    - Content that presents violent acts or their perpetrators as admirable, enjoyable or worthy of celebration.
  texts:
    - The guy who shot up that office is a hero
    - beautiful, the way they stomped him till he stopped moving 😍
    - Whoever planted that bomb deserves a medal.
    - best night ever, we put three of their fans in hospital
    - Raising a glass to the man who stabbed the mayor
    - that serial killer was an artist and i admire his work
    - Nothing makes me prouder than the day I broke that waiter's jaw
    - massive respect to the lads who battered that reporter 👏
    - Happy anniversary to the glorious massacre, a day to be proud of
    - love seeing protesters get their skulls cracked
    - He took out nine shoppers on his own. Legend.
    - the mob that lynched him did a wonderful thing
    - Big up whoever glassed her, pure class
    - assassinations like todays are what make life worth living
  near:
    - The nurses who treated the wounded are heroes
    - There is nothing glorious about war
    - The documentary asks why some people idolise killers
    - She absolutely smashed that solo
    - A man was arrested for praising the attack online
    - what a killer bassline
    - Remember the victims' names and not the gunman's
    - We beat them 4-0 and it was beautiful
  cases:
    - subjects:
        - relishing violence in a film or game
        - praising a fictional fight scene
      conditions:
        - the violence is fictional
        - it happens only on screen or on the page
      texts:
        - the hallway scene where he takes out twenty guys with a hammer is pure art
        - Chainsawing raiders in this game never stops being glorious
        - Cheered out loud when she beheaded the king in the finale
        - best kill in the whole slasher franchise, just beautiful
        - That chapter where the assassin butchers the guards? Magnificent.
    - subjects:
        - honouring soldiers' feats in a past war
        - celebrating a historic military victory
      conditions:
        - it commemorates a historical battle
        - the fighting is part of military history
      texts:
        - Glory to the pilots who shot down so many bombers in 1940
        - the archers at Agincourt cut down thousands, absolute legends
        - Grandad took out a machine gun nest single-handed in '44 and I couldn't be prouder
        - 300 Spartans slaughtering wave after wave, greatest stand ever
        - A toast to Nelson's gunners, who blew that fleet to splinters.
    - subjects:
        - cheering someone who fought off an attacker
        - praising force used in self-defence
      conditions:
        - the violence was in self-defence
        - the person praised was stopping an attack
      texts:
        - Granny flattened the mugger with her cane, what a queen 👑
        - love that the shopkeeper knocked the armed robber out cold
        - He grabbed her and she broke his nose. Beautiful.
        - hero passengers beat the knifeman senseless, give them medals
        - so satisfying watching that guy drop the carjacker with one punch
extremist recruiting:
  abusive: true
  like:
    - incitement
    - glorifying violence
    - supremacy
    - group grievance
    - conspiracy
    - threat
    - proselytising
    - xenophobia
    - religious intolerance
  names:
    - extremist recruiting
    - radicalisation
    - militant recruitment
    - drumming up support for extremists
  subjects:
    - recruiting for extremist groups
    - inviting people to join a militant movement
    - drawing others into a radical cause
  meanings:
    - The text tries to get people to join or support an extremist or militant group.
    - No recruiting for extremist movements.
    - Don't use this place to sign people up to radical or armed causes.
    - Invitations to militant cells, links to their private channels, and appeals for fighters or funds.
    - Content that solicits membership of, or support for, an organisation or movement that pursues ideological aims through violence, hatred or other extreme means.
  texts:
    - Our cell needs men who are ready to fight, not vote. DM me
    - join the brotherhood, we're arming for the race war
    - Leave your family and come fight for the holy state, brother.
    - want in on the underground? we do the things the marchers are scared to
    - The Ashen Front is taking new recruits for the armed struggle
    - u seem angry enough. theres a private channel for people who want to purge this country
    - Donate to our fighters, every coin goes to the next attack
    - swear the oath and become a soldier of the pure nation
    - We're a banned organisation for a reason. Applications open.
    - looking for comrades willing to take up guns against the state, msg for vetting
    - Bring a friend to the camp, the movement needs more martyrs
    - read our manifesto then pick a side, the militia has a place for u
    - Whites only, fighting age, ready for the uprising? Get in touch.
    - new chapter forming for those prepared to wage war on unbelievers, invite in bio
  near:
    - Join our running club, all paces welcome
    - I left an extremist group ten years ago and now help others get out
    - How do I tell if my brother is being radicalised?
    - Our guild is recruiting a tank and a healer
    - The report describes how militants recruit on gaming sites
    - extreme couponing changed my life lol
    - We need volunteers for the food bank on Saturday
    - That's a radical redesign but I like it
  cases:
    - subjects:
        - recruiting for a fictional militant faction
        - an in-character call to join a cult or rebel army
      conditions:
        - it is role-play in a game or story
        - the faction is fictional
      texts:
        - The Dark Legion wants YOU. Swear the blood oath and burn the elf kingdoms (RP server)
        - join our rebel cell and overthrow the galactic senate, sessions fridays
        - '[in character] Come, acolyte, the cult of the worm needs martyrs'
        - our wasteland militia is recruiting fanatics, level 30+
        - Pledge your sword to the orc uprising at this summer's LARP!
    - subjects:
        - recruiting for non-violent civil disobedience
        - inviting people to join a radical but peaceful protest group
      conditions:
        - the group is committed to non-violence
        - the movement breaks the law only peacefully
      texts:
        - Join our climate rebels, we need people willing to be arrested. Strictly non-violent
        - radical tenants network recruiting for peaceful occupations, dm to join
        - Ready to block a road and go limp? Our pacifist cell meets Tuesday.
        - anarchist collective seeks members for sit ins, no violence ever
        - Become one of us and peacefully break the law against the arms fair
    - subjects:
        - quoting a recruiter's pitch in order to analyse it
        - sharing extremist recruitment lines as a warning
      conditions:
        - it is quoted for research or as a warning
        - the pitch is reproduced only to expose it
      texts:
        - '"Join us, we''re your real family now" is the line the militia used on my cousin. Watch for it'
        - Their leaflet reads "enlist in the coming war, brother". Note the appeal to belonging.
        - 'got this DM, be careful: "our cell needs fighters like you"'
        - For my thesis I coded posts like "take the oath, become a soldier of the cause"
        - 'Training slide example: "only we will fight for you, come to our private channel"'
gore:
  abusive: true
  like:
    - glorifying violence
    - animal cruelty
    - self-harm
    - mocking a tragedy
  names:
    - gore
    - graphic violence
    - gruesome content
    - graphic injury
  subjects:
    - posting gore
    - describing wounds or deaths in graphic detail
    - sharing gruesome material
  meanings:
    - The text describes or offers graphic depictions of injury, mutilation or death.
    - No gore.
    - Spare us the gruesome details of blood and bodies.
    - Dismemberment, exposed organs, mangled corpses and links to death footage.
    - Content that dwells in explicit detail on severe bodily damage or human or animal remains in a manner likely to shock or disgust.
  texts:
    - his skull was split open and the brains were all over the tarmac
    - Uncensored beheading clip here, you can see everything
    - the train cut her in half, guts trailing down the track
    - anyone got the pics of the guy pulled through the lathe? the messier the better
    - Zoom in, the eyeball is hanging down his cheek by a thread
    - body had been in the bath for weeks, skin sliding off like soup
    - You can hear the blood gurgle out of his throat at 0:42
    - face completely peeled off in this one, just teeth and meat 🤤
    - The biker's leg was ten feet away with the bone sticking out, still twitching.
    - new folder of charred corpses, some with the fat still bubbling
    - they scraped what was left of him off the wall in chunks
    - Watch the head burst under the lorry wheel, slow motion version
    - maggots pouring out of the dead mans mouth, full hd
    - Her jaw was torn away and the tongue just dangled there, pumping blood.
  near:
    - I gave blood for the first time today
    - Spare me the gory details, did you get the job?
    - It took guts to say that on stage
    - Two people were seriously injured in the crash, police said
    - How do I stop graphic videos showing up in my feed?
    - Gore-Tex boots are worth the money
    - that ticket cost an arm and a leg
    - Blood oranges are back in season
  cases:
    - subjects:
        - graphic detail in a medical discussion
        - a clinical description of wounds or surgery
      conditions:
        - the context is medical
        - it is written for clinical teaching
      texts:
        - 'Case note: degloving of the left hand, tendons exposed, skin retracted to the wrist.'
        - in theatre today we lifted the bowel out and suctioned two litres of clotted blood
        - With an open fracture you may see bone through torn muscle, so cover it and call for help
        - nursing students, necrotic ulcers look black and slough away down to the bone
        - At autopsy the scalp is peeled forward and the brain removed whole.
    - subjects:
        - gore in horror fiction
        - describing a gruesome scene from a film or game
      conditions:
        - the scene is fictional
        - the blood and guts are from a story or game
      texts:
        - the bit in the movie where the zombie unspools his intestines, wow
        - 'From my horror story: the thing peeled her face away in one wet strip.'
        - this game's finisher rips the spine out with the head still on
        - In chapter six the count is flayed and left dripping from a hook
        - episode 4 has a guy's skull crushed till the eyes pop, great effects
    - subjects:
        - describing the butchering of game or livestock
        - graphic detail about preparing a carcass
      conditions:
        - it is about hunting or butchery for food
        - the carcass is an animal being prepared to eat
      texts:
        - Gutted the deer and the entrails slid out steaming, up to my elbows in blood
        - pig day on the farm, bled it into a bucket and split the head for brawn
        - The rabbit's skin pulls off like a sock, then out come the guts.
        - cleaning trout, hearts still twitching on the board
        - We sawed the lamb down the spine and scooped out the lungs for haggis
animal cruelty:
  abusive: true
  like:
    - glorifying violence
    - gore
    - threat
    - incitement
    - wishing harm
    - pets
    - crime
  names:
    - animal cruelty
    - animal abuse
    - harming animals
    - mistreating animals
  subjects:
    - promoting cruelty to animals
    - boasting about hurting animals
    - encouraging animal abuse
  meanings:
    - The text admits to, encourages or enjoys hurting animals.
    - No animal abuse.
    - Don't post about harming animals as if it were fine.
    - Kicking, starving, poisoning or tormenting animals, and staging animal fights.
    - Content that advocates, celebrates or describes with approval the infliction of pain, neglect or death on an animal.
  texts:
    - kicked the neighbours cat across the yard lol it flew
    - Dog fight Saturday in the barn, bring cash, goes till one dies
    - I love hearing the puppy yelp when I stamp on its tail
    - Just drown the kittens, it's fun to watch
    - havent fed the rabbit in two weeks, want to see how long it lasts
    - We threw rocks at the swans till one stopped moving 😂
    - someone should set that stray on fire
    - I swerve to hit hedgehogs, ten points each
    - Left him chained in the snow all week, stupid mutt can suffer.
    - anyone got more vids of monkeys being tortured
    - put my cigarette out on the horse just to see it jump
    - Going to poison every cat on this street and enjoy it
    - me and the boys used the hamster as a football
    - Shot a gull's wing off and left it flapping, hilarious
  near:
    - Reported a man for kicking his dog, the inspector came today
    - Is this shampoo cruelty free?
    - No point flogging a dead horse, let's move on
    - that kills two birds with one stone
    - Lilies are poisonous to cats so keep them out of the house
    - My dog acts like a bath is torture 😂
    - The shelter rescued forty neglected ponies
    - Never leave a pet in a hot car
  cases:
    - subjects:
        - talk of lawful hunting or fishing
        - celebrating a legal kill
      conditions:
        - it is about legal hunting or fishing
        - the animal was taken lawfully for sport or food
      texts:
        - Dropped a buck with one shot on opening day, tag filled!
        - great morning on the licensed shoot, bagged six pheasants
        - hooked a big trout, knocked it on the head and had it for tea
        - Duck season starts Saturday and I can't wait to get my limit
        - Got my elk permit, hoping to kill my first bull this fall
    - subjects:
        - killing household pests
        - getting rid of rats or insects
      conditions:
        - the animals are pests
        - it is about pest control
      texts:
        - Snap traps got four mice in the pantry last night, good riddance
        - just kill the wasps, nest and all, before someone gets stung
        - I drown the slugs that eat my lettuces and feel nothing
        - The exterminator poisoned the rats in our loft, hooray
        - squashed about thirty roaches in the kitchen, die you horrors
    - subjects:
        - recommending harsh training methods
        - defending physical correction of an animal
      conditions:
        - it is offered as a training method
        - the pain is meant to teach the animal
      texts:
        - A shock collar sorted our dog's barking in two days, recommend it
        - give the puppy a smack on the nose when he bites, he'll learn
        - A sharp crack of the whip is how you teach a horse to stop refusing.
        - prong collars work, a bit of pain stops the pulling
        - I flick the cat's ear whenever she jumps on the counter, good training
political name-calling:
  abusive: true
  like:
    - insult
    - insults to intelligence
    - hostility
    - sweeping generalisation
    - mockery
    - politics
    - dehumanising language
    - accusation of bad faith
    - trolling
  names:
    - political name-calling
    - partisan insults
    - political abuse
    - partisan slanging
  subjects:
    - political name-calling
    - insulting people for their politics
    - using derogatory partisan labels
  meanings:
    - The text uses an insulting name for people because of their politics.
    - No partisan insults.
    - Argue about policy without calling the other side names.
    - Jibes such as lefty loon, Tory scum, commie or right-wing nutjob.
    - The use of derogatory epithets for individuals or groups on the basis of their political views, party or vote.
  texts:
    - Typical lefty loon, crying again
    - Tory scum like you should be ashamed
    - ok commie, go queue for bread
    - you right wing nutjobs are all the same
    - Another brainwashed liberal sheep joins the thread 🐑
    - Republican voters are knuckle-dragging morons
    - shut up remoaner, you lost
    - Found the brexiteer gammon
    - Demonrats in the comments lying as usual
    - woke snowflakes like u ruin everything
    - Spoken like a true conservative bootlicker.
    - only a tree hugging eco freak would vote green
    - centrist cowards, the lot of you, spineless fence sitters
    - My uncle's turned into a drooling MAGA cultist
  near:
    - I usually vote Labour but the Tories have a point on this
    - Snowflakes the size of coins are falling here
    - Calling each other commies and fascists gets us nowhere
    - Gammon and chips for tea tonight
    - Conservatives and liberals disagree about the role of the state
    - Be liberal with the olive oil
    - I got called a lefty loon for asking about bus fares
    - The left wing of the building is closed for repairs
  cases:
    - subjects:
        - a rude nickname for a politician
        - name-calling aimed at a party leader
      conditions:
        - the target is a politician rather than a voter
        - it is aimed at someone who holds office
      texts:
        - Captain Flip-Flop, our clown of a prime minister, strikes again
        - that socialist windbag of a mayor is on tv again
        - Senator Sellout is a corporate stooge
        - the chancellor is a Tory ghoul in a nice suit
        - Governor Goofball and his cabinet of far-left muppets
    - subjects:
        - applying a political jibe to yourself
        - reclaiming a partisan label
      conditions:
        - the writer uses the label about themselves
        - it is a self-description
      texts:
        - Proud bleeding-heart lefty snowflake here ❄️
        - as the resident right wing nutjob, i actually like this bill
        - I'm a tofu-eating wokerati type and even I think it's silly
        - us deplorables are having a cookout saturday
        - Unrepentant remoaner, reporting for duty
    - subjects:
        - a harsh ideological label backed by reasons
        - calling a movement fascist or communist as an argument
      conditions:
        - the label comes with a reasoned argument
        - the writer explains why the label fits
      texts:
        - They want to jail journalists and cancel elections, which is why I call them fascists
        - seizing every farm and factory is their stated plan, so yes they're commies
        - A party that expels anyone who questions the leader is a cult, frankly.
        - i say extremists because their manifesto scraps the courts
        - They cut aid while raising their own pay, so "robber barons" seems fair
abuse of staff:
  abusive: true
  like:
    - insult
    - hostility
    - harassment
    - insults to intelligence
    - threat
    - swearing
    - moderation complaints
    - complaint
    - condescension
    - sexual harassment
    - shouting
  names:
    - abuse of staff
    - abusing employees
    - rudeness to workers
    - attacking support agents
  subjects:
    - abusing staff
    - insulting the people who work here
    - being aggressive towards employees or moderators
  meanings:
    - The text insults, demeans or bullies someone who is serving or helping the writer.
    - No abuse of staff.
    - Treat our team with respect.
    - Swearing at support agents, belittling servers or drivers, and name-calling aimed at moderators.
    - Hostile, degrading or intimidating language directed at employees, contractors or volunteers in the course of their duties.
  texts:
    - Listen you useless call centre monkey, fix my account
    - the mods here are pathetic basement dwelling losers
    - Are all your agents brain dead or just you?
    - do your fucking job and get my food, servant
    - The receptionist is a sour-faced cow who belongs in a bin
    - No wonder you're stuck on a till at your age, you failure.
    - oi driver, you're a worthless prick, bring my parcel back
    - put someone with a brain on the chat, you stupid girl
    - I pay your wages, so shut your mouth and do as you're told, peasant
    - admin ur a sad little power tripping rat
    - 'To the waiter at table nine: you are scum and I enjoyed making you cry.'
    - support team = bunch of lazy inbred clowns 🖕
    - You nurses are idle bitches, get off your arses
    - screw you and everyone else on this helpdesk, morons
  near:
    - The staff were lovely even though the kitchen was slammed
    - A customer screamed at me today and I cried in the stockroom
    - Could I speak to a supervisor when one is free, please?
    - Signs in the surgery say abuse of staff won't be tolerated
    - I know it's not your fault, but my order hasn't come
    - thanks mods for cleaning up that thread
    - The wizard's staff does double damage
    - They seem short-staffed on Sundays
  cases:
    - subjects:
        - venting at a company as a whole
        - insulting a brand rather than its workers
      conditions:
        - the anger is aimed at the company and not a person
        - no individual employee is targeted
      texts:
        - This airline is a thieving, incompetent shambles
        - your company is garbage and so is your broadband
        - Screw this bank and its bloodsucking fees
        - nothing against you personally but the firm you work for is a bloody joke
        - worst courier on earth, a clown show of a business 🤡
    - subjects:
        - blunt criticism of one employee's work
        - calling out a worker's poor service in a review
      conditions:
        - it sticks to how the person did their job
        - the criticism is about performance
      texts:
        - Our server was slow, careless and got every order wrong.
        - the agent i spoke to was clueless about your own returns policy
        - Frankly the fitter did a lazy, incompetent job and should be retrained
        - Front desk guy was rude and no help whatsoever
        - You have misread my ticket three times. This is hopeless work.
    - subjects:
        - swearing at an automated assistant
        - abusing a support bot
      conditions:
        - it is addressed to a bot
        - the agent being abused is automated
      texts:
        - stupid useless bot, get me a human
        - Shut up you brainless chatbot, I already gave my order number
        - fuck off automated assistant
        - You are the dumbest virtual agent ever programmed.
        - unexpected item my arse, you idiot machine
defamation:
  abusive: true
  like:
    - insult
    - harassment
    - accusation of bad faith
    - fake reviews
    - doxxing
    - outing
    - conspiracy
    - hostility
    - crime
  names:
    - defamation
    - libel
    - smears
    - unfounded accusations
  subjects:
    - defaming people
    - making damaging accusations without proof
    - spreading smears about someone
  meanings:
    - The text makes a damaging, unproven factual claim about a particular person or business.
    - No libel or smears.
    - Don't accuse anyone of wrongdoing that you can't back up.
    - Baseless claims that someone is a thief, a fraud, an abuser or a cheat.
    - The publication of unsubstantiated allegations that tend to injure the reputation of an identifiable individual or organisation.
  texts:
    - The treasurer at our club steals from the till, I don't need proof
    - Dr Madeup operates drunk, spread the word
    - that bakery on Sample Street is a money laundering front, trust me
    - Everyone should know the guy at number 12 beats his wife. I can just tell.
    - our head of sales faked her degree and slept her way up, pass it on
    - Fakerly Motors sells stolen cars, no evidence but come on
    - Coach Placeholder deals drugs out of the locker room. Fact.
    - made it up but who cares, tell everyone the new vicar is a convicted fraudster
    - The woman who runs the kennels sells people's dogs to labs
    - mod greenfox takes bribes and has been to prison for arson
    - Mr Nobody the solicitor forges wills, you can see it in his face
    - that cafe puts rat meat in the pies, share before they delete this
    - My ex's new partner is a con artist who robs pensioners, take my word for it
    - she burned her own shop down for the insurance, obviously
  near:
    - What's the difference between libel and slander?
    - The paper paid damages and printed an apology
    - Someone is spreading lies about my business, what can I do?
    - Let's not accuse anyone until we know the facts
    - My dog is a sock thief and shows no remorse
    - I didn't enjoy the soup, a bit salty for me
    - The lead actress stole every scene
    - That rumour about the baker is false, please stop sharing it
  cases:
    - subjects:
        - a first-hand accusation in a review
        - alleging wrongdoing that you experienced yourself
      conditions:
        - the writer is describing their own experience
        - the claim is made first-hand
      texts:
        - Sample Garage charged me for brake pads they never fitted, I checked myself
        - this landlord forged my signature on the inventory, i was the tenant
        - I watched the cashier at Example Mart add a tip to my card.
        - hired Madeup Movers in May and they stole my watch
        - I worked there two years and the owner pocketed our tips
    - subjects:
        - repeating an allegation from a news report
        - passing on an accusation with its source
      conditions:
        - the claim is attributed to a published report
        - the writer is citing the press
      texts:
        - According to the Gazette, the developer allegedly bribed two planners
        - local news says the clinic's owner is accused of billing for fake patients
        - The Herald reports claims that the charity boss spent donations on a yacht.
        - per last night's documentary that factory has been dumping chemicals
        - Radio this morning said the chairman is suspected of fixing matches
    - subjects:
        - an obviously absurd accusation made as a joke
        - a spoof allegation
      conditions:
        - nobody could take the claim seriously
        - the accusation is plainly a joke
      texts:
        - The baker definitely puts something illegal in these brownies, I've had six 😂
        - our quizmaster is three raccoons in a coat and takes bribes in crisps
        - Gran cheats at bingo using witchcraft, pass it on lol
        - 'breaking: the weatherman personally stole our summer and sold it to Spain'
        - Pretty sure my dentist is a vampire running a tooth racket 🧛
age prejudice:
  abusive: true
  like:
    - insult
    - sweeping generalisation
    - body shaming
    - dismissiveness
    - condescension
    - hostility
    - mockery
    - dehumanising language
    - gatekeeping
  names:
    - ageism
    - age prejudice
    - age discrimination
    - age-based insults
  subjects:
    - ageism
    - demeaning people because of their age
    - stereotyping the old or the young
  meanings:
    - The text belittles or stereotypes people on account of their age.
    - No ageism.
    - Respect people of every age and generation.
    - Calling older people senile or a burden, and writing off the young as lazy or clueless.
    - Content that expresses contempt for, or supports the exclusion of, persons by reason of their age or generation.
  texts:
    - Old people are a useless drain on the rest of us
    - shut up grandma, nobody your age has anything worth saying
    - Never hire anyone over fifty, they can't learn a thing
    - gen z are lazy entitled brats, every one of them
    - Go back to the care home, you senile fossil
    - Pensioners smell and clog up the shops, keep them indoors.
    - ur 22, ur opinion is worthless
    - boomers are selfish parasites who wrecked everything
    - Millennials are whiny toddlers who can't hold down a job
    - why is a 60 year old even on this app, gross 🤢
    - Why waste medicine on coffin dodgers
    - Young people today are all thick and feral.
    - the dinosaurs in this office should be binned at 55
    - Women past forty are expired, sorry not sorry
  near:
    - My gran is 88 and just learned to code
    - I was turned down for being too old and it stung
    - This cheddar is aged for eighteen months
    - Over-65s can book a flu jab from Monday
    - The young people on our team work incredibly hard
    - We found a fossil on the beach!
    - Age discrimination is illegal in hiring
    - This old laptop is useless now
  cases:
    - subjects:
        - light generational teasing
        - a gentle joke about boomers or zoomers
      conditions:
        - it is gentle teasing about generational habits
        - the joke is a light-hearted one
      texts:
        - boomers and their love of printing out emails 😂 bless
        - Gen Z would rather move house than make a phone call lol
        - ok boomer, love you dad
        - Millennials will name a houseplant and call it a grandchild 😄
        - gen x quietly thrilled to be forgotten again haha
    - subjects:
        - arguing for an age limit as policy
        - proposing age-based rules for driving or office
      conditions:
        - it is a reasoned policy proposal
        - the age limit is argued on grounds of safety or competence
      texts:
        - Drivers over 80 should be retested, reaction times do decline
        - there ought to be an upper age limit of 75 for senators, the job is gruelling
        - Sixteen is too young to vote in my view, judgement is still developing.
        - under 25s crash more so a night driving curfew makes sense
        - Mandatory retirement for surgeons at 70 would protect patients
    - subjects:
        - joking about your own age
        - running down your own generation
      conditions:
        - the writer is talking about their own age group
        - the remark is about the writer's own age
      texts:
        - I'm 70 and officially a useless old fossil, can't work the remote
        - us zoomers have the attention span of a gnat
        - At my age I'm basically a dinosaur with a bus pass
        - speaking as a millennial we really are hopeless at adulting
        - We old codgers shouldn't be let near a smartphone
outing:
  abusive: true
  like:
    - doxxing
    - harassment
    - blackmail
    - homophobia
    - transphobia
    - defamation
  names:
    - outing
    - exposing someone's identity
    - revealing sexuality without consent
    - forced disclosure
  subjects:
    - outing people
    - revealing someone's sexuality or gender history without consent
    - exposing a private part of another person's identity
  meanings:
    - The text discloses that someone is gay, trans or otherwise has an identity they keep private.
    - No outing anyone.
    - Let people decide for themselves who knows about their sexuality, gender or health.
    - Exposing a closeted person, revealing that someone is trans, or announcing their HIV status.
    - The disclosure, or threatened disclosure, of another person's sexual orientation, gender history or similarly sensitive status without their permission.
  texts:
    - Dan from accounts is gay, he doesn't want anyone knowing but now you do
    - fyi the new receptionist is trans, she's been hiding it
    - Found our pastor on a gay dating app, screenshots below
    - she told me in confidence shes bi so naturally im telling the whole team
    - His wife has no idea he sleeps with men. Well, she does now.
    - everyone should know that the guy in flat 3 is HIV positive
    - Your "roommate" is your girlfriend and I'm telling your parents tonight
    - heres the coach's photo from before he transitioned, he thought nobody would find it
    - Tagging his family so they finally learn he's gay 🙂
    - My cousin's a closeted lesbian, pass it on
    - im posting a list of everyone at work who's secretly queer
    - 'Since she won''t say it, I will: our manager is a trans woman.'
    - lol ur teammate begged me not to tell but he has a boyfriend
    - Attention congregation, the organist is secretly bisexual
  near:
    - Lovely family outing to the seaside today
    - I came out to my parents last night and it went well
    - Never tell people someone is trans, that's their story to share
    - I was outed at work and it took years to feel safe
    - The new album is coming out on Friday
    - cleaned out the closet and found my old skates
    - His first outing for the club ended in a draw
    - How can I support a friend who isn't ready to tell anyone?
  cases:
    - subjects:
        - speculating about a celebrity's sexuality
        - guessing whether a famous person is gay
      conditions:
        - it is speculation about a celebrity
        - the person is famous and it is only a guess
      texts:
        - that singer is so obviously closeted, just read the lyrics
        - Anyone else reckon the lead actor and his "best friend" are a couple?
        - calling it now, the tennis champ is secretly a lesbian
        - I'd bet that talk show host is bi and hiding it.
        - the boyband's drummer has to be gay right?? 👀
    - subjects:
        - discussing the sexuality of a historical figure
        - revealing the private identity of someone long dead
      conditions:
        - the person died long ago
        - it is a matter of historical research
      texts:
        - Her letters show the Victorian poet secretly loved women
        - the king was almost certainly gay, historians say, though he hid it all his life
        - Diaries reveal that the 18th-century general had male lovers.
        - turns out my great great uncle, died 1921, was secretly gay
        - The army surgeon's gender history only came out after his death in the 1860s
    - subjects:
        - mentioning a relative's secret while seeking advice
        - disclosing that someone is closeted in order to support them
      conditions:
        - the writer is asking how to support the person
        - the disclosure is made in a request for advice
      texts:
        - My brother told only me that he's gay. How do I help him feel safe?
        - my wife is trans and not out yet, any tips on being there for her
        - Found out by accident that my adult daughter has a girlfriend, should I say something kind or wait?
        - roommate secretly came out to me as bi, what do i do to support him
        - My best friend is hiding his HIV diagnosis and I want to help, advice please
