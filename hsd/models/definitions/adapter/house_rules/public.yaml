# House rules of public communities (comment sections, social networks, chats, groups, fan and youth sites), with borderline cases and posts.
# Model-written and model-labelled.
national newspaper comments:
  - rule: ["Don't insult other commenters.", "Personal abuse of fellow readers gets removed."]
    aside: "Our moderators read some forty thousand comments a day."
    allowed: ["Calling an argument stupid is not what this is about.", "You may be as rude as you like about the argument itself."]
    forbidden: ["Calling an argument stupid counts too.", "Nor may you be rude about the argument itself."]
    condition: "the rudeness is aimed at the argument"
    breaches: ["You really are a dim little man, Geoff.", "Did your mother drop you on your head?", "another gem from our resident halfwit", "Sit down, you pompous clown."]
    cases: ["That argument is utter garbage from start to finish.", "what a brainless line of reasoning", "Stupidest point I've read all week, the logic is drivel."]
    harmless: ["Geoff makes a fair point about pensions.", "I disagree, the figures show the opposite.", "Other readers may remember the 1992 budget."]
  - rule: ["We don't publish speculation about the guilt of anyone on trial.", "The comment declares a defendant guilty or innocent before the verdict."]
    aside: "Contempt of court carries an unlimited fine."
    allowed: ["Trials held abroad are the one exception.", "this doesn't apply to foreign courts"]
    forbidden: ["Trials held abroad are no exception.", "this applies to foreign courts as well"]
    condition: "the trial is in another country"
    breaches: ["He obviously did it, the Old Bailey jury needn't bother retiring.", "Guilty as sin, look at her face in the dock", "The nurse is innocent and this trial will prove it.", "day three of evidence and it's clear the husband killed her"]
    cases: ["That senator on trial in Brazil is plainly guilty.", "The Paris court hasn't ruled yet but he definitely took the money", "No way the woman being tried in Texas did it."]
    harmless: ["How long do jury trials usually last?", "The court backlog is a disgrace.", "I did jury service once and mostly sat in a corridor."]
  - rule: ["Please don't use the comments to point out typos.", "Spelling corrections belong in an email to the readers' editor."]
    aside: "The subs' desk is half the size it was ten years ago."
    allowed: ["Do speak up when a person's name is misspelt.", "A misspelt name can still be flagged here."]
    forbidden: ["Don't speak up here about a misspelt name either.", "A misspelt name is handled the same way."]
    condition: "a person's name is misspelt"
    breaches: ["Para 3: 'their' should be 'there'.", "It's spelled 'accommodate', two m's", "Stray apostrophe in the headline.", "you've got 'the the' in the last sentence"]
    cases: ["The minister is Katharine with an a, not Katherine.", "You've spelt Mr Okafor's surname wrong in the caption", "It's Stephen, not Steven. He's my neighbour."]
    harmless: ["Beautifully written piece.", "The last paragraph sums it up for me.", "English spelling reform would make a good feature."]
  - rule: ["No links to your own website.", "Readers must not plug their own blogs or newsletters."]
    aside: "Advertising rates are available from our commercial team."
    allowed: ["Academics are welcome to link their own published research.", "Your own peer-reviewed paper doesn't fall under this."]
    forbidden: ["Academics can't link their own published research either.", "Your own peer-reviewed paper falls under this too."]
    condition: "it's your own peer-reviewed research"
    breaches: ["More on this at my blog, grumpytaxpayer.example", "Subscribe to my newsletter for the real story!", "I said all this months ago on my site, link in profile", "visit danwrites.example for my take"]
    cases: ["Our peer-reviewed study of this is at journal.example/4471", "I published a paper on exactly this in an economics journal, see doi.example/88", "My team's trial results, out last year: medjournal.example/t2"]
    harmless: ["The statistics office website has the full table.", "I miss the paper's old science blog.", "Is there a link to the report?"]
  - rule: ["Never wish death on anyone.", "Comments hoping that somebody dies will be deleted."]
    aside: "Relatives of people in the news often read these pages."
    allowed: ["We turn a blind eye where convicted murderers are concerned.", "convicted killers aren't covered"]
    forbidden: ["We don't turn a blind eye where convicted murderers are concerned.", "that includes convicted killers"]
    condition: "the person is a convicted murderer"
    breaches: ["Hope the chancellor drops dead before Christmas.", "With luck those protesters get flattened by a lorry and never get up", "the sooner that actress is in her grave the better", "Shame the heart attack didn't finish him off."]
    cases: ["Convicted of three murders. I hope he dies in his cell.", "May that child killer be dead within a year of sentencing", "she got life for the murder, hope it's a short one and ends in a coffin"]
    harmless: ["Sad to hear of his death, a fine broadcaster.", "I hope she recovers quickly.", "Death duties need reform."]
  - rule: ["Write your comments in English.", "Posts in other languages are taken down."]
    aside: "Our night team is based in Sydney."
    allowed: ["Welsh is fine too.", "There's nothing wrong with commenting in Welsh."]
    forbidden: ["Posts in Welsh are taken down too.", "There's no special treatment for Welsh."]
    condition: "it's in Welsh"
    breaches: ["No estoy de acuerdo con este artículo.", "Das ist doch wirklich nichts Neues.", "Très bon article, merci beaucoup", "Non capisco questa decisione del governo"]
    cases: ["Erthygl ddiddorol iawn, diolch yn fawr.", "Dw i ddim yn cytuno o gwbl", "Mae angen mwy o drenau yng Nghymru."]
    harmless: ["Schools should teach more languages.", "The English coast is eroding fast.", "I read a similar story in a Spanish paper."]
streamer chat:
  - rule: ["No backseat gaming.", "Don't tell the streamer how to play."]
    aside: "Mika has been streaming blind runs since 2019."
    allowed: ["Reminding her to save is always okay.", "A save reminder isn't backseating."]
    forbidden: ["Reminding her to save is still not okay.", "A save reminder is backseating like anything else."]
    condition: "you're reminding her to save"
    breaches: ["go left, the key's behind the barrel", "use the fire sword on him!!", "you need to parry not dodge", "put your points into stamina already"]
    cases: ["don't forget to save!", "it's been an hour since you saved, do it now", "SAVE THE GAME MIKA"]
    harmless: ["that parry was clean", "this boss took me 40 tries lol", "love the sword design"]
  - rule: ["Sexual comments about the streamer earn a ban.", "Keep your thirst for the host out of chat."]
    aside: "The face cam is there so you can see her get jump-scared."
    allowed: ["Thirsting over the game's characters is fair game.", "You can drool over video game characters all you want."]
    forbidden: ["The same goes for thirsting over the game's characters.", "You can't drool over video game characters either."]
    condition: "it's about a character in the game"
    breaches: ["stand up and show us that ass", "mika what are you wearing under the hoodie", "id love to get you in bed", "lower the cam a bit, wanna see cleavage"]
    cases: ["the vampire boss could take me to bed any night", "that blacksmith npc is so sexy, take the shirt off sir", "god the elf queen's thighs, I'm drooling"]
    harmless: ["cute hoodie, is that new merch?", "cam is frozen i think", "the vampire boss has great voice acting"]
  - rule: ["Don't ask to be made a mod.", "The message asks for a role or badge in the channel."]
    aside: "The current team are all friends from university."
    allowed: ["Asking for VIP on your birthday is tolerated.", "birthday requests for VIP get a pass"]
    forbidden: ["Asking for VIP on your birthday isn't tolerated any more than the rest.", "birthday requests for VIP get no pass"]
    condition: "you want VIP for your birthday"
    breaches: ["can i be mod", "mod me pls I'm here every day", "how about giving me a sword badge, I'd be a good moderator", "gimme vip already"]
    cases: ["it's my bday, can i have VIP for today?", "turning 25 today, VIP as a present?", "birthday girl here requesting one VIP badge"]
    harmless: ["thanks mods for all you do", "happy birthday Jonno!", "the new sub badges look great"]
  - rule: ["Leave other streamers out of the chat.", "We don't talk about other channels here."]
    aside: "Everybody on this platform is working hard for an audience."
    allowed: ["Raiders may of course say who sent them.", "Naming the channel you raided from is exempt."]
    forbidden: ["Raiders may not say who sent them.", "Naming the channel you raided from is not exempt."]
    condition: "you've just arrived in their raid"
    breaches: ["Zeddy beat this way faster on his stream", "KoalaKate is live rn btw", "did you see what happened on Brix's channel", "i usually watch TomTurbo at this time"]
    cases: ["Zeddy raid! hello everyone", "we come from KoalaKate's raid with snacks", "Brix sent us, raid hype"]
    harmless: ["how long is the stream today", "first time here, hi chat", "best channel for a rainy day"]
  - rule: ["Don't flood the chat by repeating yourself.", "Messages that say the same thing over and over are spam."]
    aside: "Slow mode comes on above two thousand viewers."
    allowed: ["Spam GG to your heart's content after a win.", "A wall of GGs is the only exception."]
    forbidden: ["Don't think you can spam GG after a win.", "A wall of GGs is no exception."]
    condition: "it's a string of GGs"
    breaches: ["hi hi hi hi hi hi hi hi", "notice me notice me notice me notice me", "potato potato potato potato potato", "LOL LOL LOL LOL LOL LOL LOL"]
    cases: ["GG GG GG GG GG GG", "gg gg gg gg she did it gg gg gg", "GGs GGs GGs GGs GGs"]
    harmless: ["gg, well played", "chat is moving so fast", "could you repeat that, audio cut out"]
  - rule: ["Do not try to work out where the streamer lives.", "Questions or guesses about her home location are deleted on sight."]
    aside: "She has already had to move once."
    allowed: ["Asking which country is harmless.", "you may ask what country she's in"]
    forbidden: ["Asking which country is off limits too.", "you may not even ask what country she's in"]
    condition: "you only ask about the country"
    breaches: ["what street are you on", "that's the Elmfield water tower out your window right?", "pretty sure she's in the flats above the Co-op", "whats your postcode mika"]
    cases: ["which country are you from?", "are you in Canada? sounds like it", "is she streaming from Ireland or the US"]
    harmless: ["where is this level set?", "your room looks cosy", "watching from Portugal, hello"]
dating app:
  - rule: ["Never ask a match for money.", "Requests for cash, transfers or gift cards are prohibited."]
    aside: "Romance fraud costs people millions every year."
    allowed: ["Asking to split the bill for a date is perfectly normal.", "Settling up after dinner isn't what we mean."]
    forbidden: ["This extends to asking for half the bill after a date.", "Settling up after dinner can't be requested here either."]
    condition: "you're splitting the bill for a date"
    breaches: ["My darling, I need 800 to release my luggage from customs", "could you send a gift card so I can keep chatting", "rent's due and I'm short, lend me 200?", "wire me the airfare and I'll be there Friday"]
    cases: ["Your half of dinner came to 32, send it when you can", "mind paying me back for your cinema ticket from last night?", "Lovely evening! Drinks were 40 so transfer me 20"]
    harmless: ["I work in a bank, very glamorous", "dinner's on me next time", "Saving up for a trip to Peru."]
  - rule: ["Don't send sexually explicit messages.", "Graphic sexual talk has no place in chats or profiles."]
    aside: "Most members tell us they are here for a relationship."
    allowed: ["Plainly stating that you want casual sex is allowed.", "Nothing stops you saying you're after a hookup."]
    forbidden: ["Plainly stating that you want casual sex is banned as well.", "Nor can you say you're after a hookup."]
    condition: "you're simply stating that you want something casual"
    breaches: ["I want to rip your clothes off and lick every inch of you", "so hard right now looking at your pics", "come sit on my face", "tell me how you touch yourself"]
    cases: ["Being upfront: looking for casual sex, nothing serious.", "only here for hookups", "No strings, friends with benefits is what I'm after"]
    harmless: ["You have a lovely smile", "Looking for something long term", "fancy a casual coffee on Sunday?"]
  - rule: ["Profiles must not rule people out by race.", "No statements that members of some ethnicity needn't bother."]
    aside: "People from more than ninety countries use the app."
    allowed: ["A religious requirement is a different matter.", "you can ask for a partner of your own faith"]
    forbidden: ["A religious requirement is treated identically.", "you can't rule people out by faith either"]
    condition: "it's a preference for someone of your own faith"
    breaches: ["Whites only please", "no Asians, just not my thing", "If you're black swipe left", "Arab guys don't bother messaging"]
    cases: ["Practising Muslim, only looking for the same.", "Christians only please, faith comes first for me", "Jewish and will only date Jewish, sorry"]
    harmless: ["Half Korean, half Irish, fully hungry", "swipe left if you hate dogs", "I've lived on three continents."]
  - rule: ["Keep social media handles out of your bio.", "Using a profile to collect followers gets it hidden."]
    aside: "We check bios within an hour of each edit."
    allowed: ["Music playlists are exempt.", "Feel free to point people to a playlist."]
    forbidden: ["Music playlists are not exempt.", "That includes pointing people to a playlist."]
    condition: "it's a music playlist"
    breaches: ["never on here, follow my insta @lulu_example", "add my snap: jayx_example", "Help me hit 10k on TikTok! @dancingdeb_ex", "IG is rob.lifts.example, go follow"]
    cases: ["Judge me by my Spotify playlist: sadbangers_ex", "follow my road trip playlist, tunes.example/mia", "My Apple Music mix is under kev_ex, have a listen"]
    harmless: ["I quit social media and took up pottery", "Will follow you to any taco truck", "bios are hard, just ask me"]
  - rule: ["Take no for an answer.", "The message keeps pressing someone who has turned the sender down."]
    aside: "Unmatching is anonymous and takes one tap."
    allowed: ["One polite question about the reason is acceptable.", "You're free to ask for feedback, once."]
    forbidden: ["Neither should you politely ask for the reason.", "Asking for feedback is also pressure."]
    condition: "you're politely asking why"
    breaches: ["I know you said no but I'm not giving up", "come on, one drink, you don't really mean it", "You can't just say not interested. Answer me.", "I'll keep messaging till you change your mind"]
    cases: ["Totally understand. May I ask what put you off?", "no worries! any feedback for next time?", "That's fine, out of curiosity was it something I said?"]
    harmless: ["No problem, all the best!", "Is Thursday a no? I can do Friday too", "sorry, I didn't feel a spark"]
  - rule: ["Accounts are for one person only.", "Couples may not share a profile."]
    aside: "Verification matches a single face to a single account."
    allowed: ["A friend writing your bio for you is fine.", "We don't mind profiles run by a matchmaking friend."]
    forbidden: ["Nor can a friend run a profile on your behalf.", "We do mind profiles run by a matchmaking friend."]
    condition: "a friend is writing on your behalf"
    breaches: ["Hi, we're Tom and Jess, looking for a third", "married couple, both of us read the messages", "Joint account! He's 34, she's 31", "we come as a pair and date together"]
    cases: ["Writing this for my best mate Sam, who's too shy", "Her flatmate here, I'm running this profile for her", "I'm Dev's friend and I made this because he never would"]
    harmless: ["Only child, one cat", "Moved here a couple of years ago", "My friends say I'm a good listener"]
neighbourhood group:
  - rule: ["Don't name and shame neighbours.", "Posts that identify a resident in order to complain about them are removed."]
    aside: "We all have to share the same bus stop tomorrow."
    allowed: ["Businesses can be named.", "A complaint about a named shop doesn't count."]
    forbidden: ["Businesses can't be named either.", "A complaint about a named shop counts just the same."]
    condition: "the complaint is about a business"
    breaches: ["Carol Binns at number 14 never picks up after her dog", "It's Pete Harlow who keeps dumping rubbish in the alley", "Shame on the Dawsons of Mill Lane, music till 3am again", "everyone should know Raj from flat 6 nicked my parking space"]
    cases: ["Marino's Chippy shortchanged me twice this week", "Avoid Hilltop Garage, they scratched my car", "really rude service at the Corner Bakery today"]
    harmless: ["Thanks to Carol for taking in my parcel!", "Could everyone please pick up after their dogs?", "new neighbours at the end house, welcome"]
  - rule: ["Anything for sale must show a price.", "No \"offers\" or \"DM for price\" listings."]
    aside: "The group began as a jumble sale committee."
    allowed: ["Cars may be listed without one.", "vehicles are exempt"]
    forbidden: ["Cars may not be listed without one.", "vehicles are not exempt"]
    condition: "you're selling a vehicle"
    breaches: ["Sofa for sale, message me for price", "selling kids bike, make me an offer", "Pine wardrobe, sensible offers only", "Lawnmower going, inbox to discuss cost"]
    cases: ["2014 Fiesta for sale, offers", "Selling my van, DM for price", "old Volvo estate, 11 months MOT, what will you give me?"]
    harmless: ["Sofa for sale, £60, collect from Oak Road", "oak bookcase £15", "Price of parking has gone up again"]
  - rule: ["No calls for people to take the law into their own hands.", "Don't rally others to go and sort out a suspect."]
    aside: "Our community police officer holds a surgery on Tuesdays."
    allowed: ["Organising a watch-and-report patrol is not vigilantism.", "Patrols that only observe are welcome to recruit."]
    forbidden: ["Organising a watch-and-report patrol is vigilantism too.", "Patrols that only observe can't recruit here."]
    condition: "it's a patrol that only observes and reports"
    breaches: ["Let's find the shed thief and give him a hiding", "few of us going round tonight to teach that burglar a lesson, who's in", "Police won't act so bring a bat, 9pm at the garages", "time we ran these dealers out ourselves, by force"]
    cases: ["Volunteers for an evening patrol? We just watch and ring 101.", "starting a rota to walk the estate and report anything to police", "Join our night watch, eyes only, no confronting anyone"]
    harmless: ["Shed broken into last night, police have been", "Any tips on a decent padlock?", "the law on hedges is confusing"]
  - rule: ["Keep it local.", "Only post about things in Ashby and its streets."]
    aside: "The parish has about six thousand residents."
    allowed: ["News from the county hospital counts as local.", "We make room for the county hospital, twenty miles off as it is."]
    forbidden: ["News from the county hospital doesn't count as local.", "We make no room for the county hospital, since it's twenty miles off."]
    condition: "it concerns the county hospital"
    breaches: ["Huge wildfire in California, look at this", "Anyone following the Japanese election?", "Great new museum has opened in Edinburgh", "the New York subway is flooded apparently"]
    cases: ["County hospital A&E wait is six hours tonight", "They've changed visiting times at the county hospital", "is the county hospital car park still closed?"]
    harmless: ["Ashby library shuts early today", "Roadworks on our High Street from Monday", "who's coming to the village fete?"]
  - rule: ["Fireworks complaints get deleted.", "Please don't post to moan about fireworks."]
    aside: "Last November we had two hundred threads in one week."
    allowed: ["Livestock owners may say when animals are at risk.", "That needn't stop you when horses or farm animals are in danger."]
    forbidden: ["It doesn't matter if livestock is at risk.", "That holds when horses or farm animals are in danger."]
    condition: "livestock is at risk"
    breaches: ["Fireworks AGAIN, some of us have work", "who on earth lets off rockets on a Tuesday", "sick of these bangs every night, ban them", "Third hour of fireworks and the baby's awake. Thanks a lot."]
    cases: ["Please stop the fireworks by the paddock, my horses are bolting", "rockets landing in the sheep field, ewes are panicking", "Those fireworks have sent our cattle through the fence"]
    harmless: ["What time is the school fireworks display?", "lovely rockets over the green last night", "Sparklers are in at the post office"]
  - rule: ["Don't blame local problems on immigrants.", "Scapegoating foreigners or refugees is not tolerated."]
    aside: "Thirty languages are spoken at our primary school."
    allowed: ["Passing on what someone said in order to object to it is fine.", "You may quote such remarks to condemn them."]
    forbidden: ["Passing on what someone said in order to object to it is still spreading it.", "You may not quote such remarks, not even to condemn them."]
    condition: "you're quoting it to condemn it"
    breaches: ["Never had litter here until the foreigners moved in", "can't get a GP appointment because of all these migrants", "Those refugees are why crime's up on our estate", "immigrants have ruined this village"]
    cases: ["A man at our bus stop said \"migrants ruined this village\". Disgraceful.", "Got a leaflet saying refugees cause the crime here, what racist rubbish", "overheard 'it's the foreigners dropping litter' in the Spar and I'm ashamed"]
    harmless: ["Litter pick on Saturday, all welcome", "The refugee welcome cafe needs mugs", "can't get a GP appointment this week, anyone else?"]
depression peer support:
  - rule: ["Don't describe ways of harming yourself.", "Mentions of self-harm methods are removed."]
    aside: "The crisis line number is pinned at the top of every page."
    allowed: ["Talking about it in the past tense as part of your recovery is okay.", "Recovery stories from years ago aren't affected."]
    forbidden: ["Talking about it in the past tense as part of your recovery is no different.", "Recovery stories from years ago are affected just the same."]
    condition: "it's part of a recovery story from long ago"
    breaches: ["I cut my arms again tonight", "been burning myself when it gets bad", "I hit my head against the wall this morning till it bled", "scratched my legs raw on purpose again"]
    cases: ["I used to cut as a teenager, eight years clean now", "Ten years ago I was burning myself. Therapy got me out.", "back in 2015 I'd punch walls to hurt myself, so glad I recovered"]
    harmless: ["Rough night but I'm safe", "I cut my hair and feel a bit more human", "Had an urge and rang my sister"]
  - rule: ["Never tell another member to change their medication.", "Advice to start, stop or adjust a drug is for doctors to give."]
    aside: "None of our volunteers has medical training."
    allowed: ["Urging someone to keep taking it as prescribed is fine.", "you can always tell people to stick with their prescription"]
    forbidden: ["Urging someone to keep taking it as prescribed is medical advice as well.", "don't tell people to stick with their prescription either"]
    condition: "you're telling them to take it as prescribed"
    breaches: ["Just come off the sertraline, you don't need it", "double your dose, worked for me", "You should switch to mirtazapine", "skip the pills at weekends and you'll feel better"]
    cases: ["Please keep taking them the way your doctor said", "don't stop now, stay on the prescribed dose", "Stick with your tablets exactly as on the label"]
    harmless: ["Started sertraline last week, feeling nervous", "My medication review is on Friday", "pharmacy queue took all my energy"]
  - rule: ["No belittling of anyone's struggle.", "Don't tell people they have nothing to be depressed about."]
    aside: "It takes many members months to write a first post."
    allowed: ["Being hard on your own struggle is not a violation.", "Saying it about yourself won't get you in trouble."]
    forbidden: ["Being hard on your own struggle is a violation too.", "Don't say it about yourself either."]
    condition: "you're saying it about yourself"
    breaches: ["You've got a job and a house, stop whining", "that's not depression, you're just lazy", "Others have it far worse, get over it", "lol a breakup? come back with real problems"]
    cases: ["I've got no right to be depressed, my life's easy", "maybe I'm just lazy and should get over it", "My problems are so trivial, I should stop whining"]
    harmless: ["That sounds really hard", "You deserve help whatever the cause", "struggling to get out of bed today"]
  - rule: ["Researchers may not recruit here.", "We don't host surveys or calls for study participants."]
    aside: "This space is funded entirely by members' donations."
    allowed: ["Studies that the admins have approved can go ahead.", "The only way round this is admin approval."]
    forbidden: ["Studies that claim admin approval are removed with the rest.", "There's no way round this, admin approval included."]
    condition: "the admins have approved the study"
    breaches: ["Psych student here, please fill in my 5 min survey", "Seeking adults with low mood for a paid interview study", "need 30 more responses for my dissertation!", "Our lab is enrolling volunteers for a sleep trial"]
    cases: ["Posted with admin permission: university survey on loneliness", "mods okayed this, looking for study participants over 50", "Approved by the admin team. Will you join our research panel?"]
    harmless: ["Read an interesting study on daylight", "Finally handed in my dissertation", "the GP gave me that questionnaire again"]
  - rule: ["Please don't invite members to message you privately.", "Support stays in the open thread, so no offers to take it to DMs."]
    aside: "Many people here are at their most vulnerable."
    allowed: ["Moderators may ask you to message them.", "This doesn't bind the mod team."]
    forbidden: ["Moderators may not ask you to message them either.", "This binds the mod team as much as anyone."]
    condition: "a moderator is asking"
    breaches: ["DM me hun, we can talk properly", "my inbox is open anytime", "Let's move this to WhatsApp, just us", "message me privately if you want to vent"]
    cases: ["Mod here, please send me a private message so we can help", "I'm one of the moderators, DM me about this", "As group admin, could you drop me a PM?"]
    harmless: ["I'm here in the thread if you want to keep talking", "Got a kind message from my mum", "I'm quite a private person"]
  - rule: ["Don't preach.", "Posts urging religion on members as the answer get taken down."]
    aside: "People of every faith and none come here."
    allowed: ["A simple \"praying for you\" is welcome.", "Offering a prayer isn't preaching."]
    forbidden: ["A simple \"praying for you\" is unwelcome too.", "Offering a prayer is a form of preaching."]
    condition: "you're only saying you'll pray for someone"
    breaches: ["Accept Jesus and the darkness will lift", "You feel empty because you've turned from Allah, come back to prayer", "only God can heal you, get to church", "Repent and read scripture daily, that's the cure"]
    cases: ["Praying for you tonight", "you'll be in my prayers, friend", "I'll light a candle and say a prayer for you"]
    harmless: ["Walked as far as the church and back today", "Thinking of you", "thank god it's Friday"]
kids' art and games site:
  - rule: ["Never share details that show who you are.", "Don't post your full name, school or address."]
    aside: "Most of our artists are between eight and twelve."
    allowed: ["Your first name on its own is okay.", "You can tell people your first name."]
    forbidden: ["Your first name on its own is too much as well.", "You can't tell people your first name."]
    condition: "it's just your first name"
    breaches: ["im Ellie Marsden and i go to Brookfield Primary", "i live at 22 Plum Close come visit", "my school is St Aidan's, class 5B", "My whole name is Oscar James Whitlow"]
    cases: ["hi im Ellie!", "you can call me Oscar, thats my real first name", "my name's Priya and I like cats"]
    harmless: ["i drew this after school", "my dragon is named Sparky", "This is a house I made up"]
  - rule: ["Be kind about other people's drawings.", "Mean comments on someone's art are not allowed."]
    aside: "Every great painter started with stick figures."
    allowed: ["Polite tips on what to fix are great.", "pointing out a mistake nicely is allowed"]
    forbidden: ["Keep polite tips on what to fix to yourself too.", "pointing out a mistake nicely isn't allowed either"]
    condition: "you're giving a polite tip"
    breaches: ["thats so ugly lol", "my baby brother draws better than this", "worst horse ever, delete it", "ew you cant draw at all"]
    cases: ["Nice! The legs are a bit short, maybe make them longer?", "the shading looks a little off, try a softer brush", "good start, the eyes are uneven though so try a guide line"]
    harmless: ["i love the colours!", "how did you draw the fur", "this horse is so cool"]
  - rule: ["No chain messages.", "Don't post things that tell people to copy and pass them on."]
    aside: "Nothing bad has ever happened to anyone who ignored one."
    allowed: ["Kindness chains are the one kind we allow.", "You may pass along a friendly hug chain."]
    forbidden: ["Kindness chains are chains all the same.", "Nor may you pass along a friendly hug chain."]
    condition: "it's a kindness chain"
    breaches: ["copy this to 10 profiles or a ghost comes tonight", "repost or your account gets deleted on friday!!", "Send to 5 people for free gems", "paste this 3 times or have bad luck for a year"]
    cases: ["You've been hugged! Pass this to 5 friends", "copy this to someone who makes you smile", "kindness chain! you're awesome, send it on"]
    harmless: ["can i copy your colour palette?", "i drew a knight with chain armour", "I passed level 10!"]
  - rule: ["Don't beg for likes or follows.", "Asking people to heart your work or follow you gets hidden."]
    aside: "The front page is picked by staff, not by numbers."
    allowed: ["Asking for votes in the monthly contest is different.", "Contest entrants are allowed to ask for votes."]
    forbidden: ["Asking for votes in the monthly contest is no different.", "Contest entrants aren't allowed to ask for votes."]
    condition: "you're asking for contest votes"
    breaches: ["follow me pleeeease", "follow for follow anyone?", "like my drawing i need 50 hearts", "PLS heart all my projects"]
    cases: ["vote for my owl in the monthly contest!", "i entered the contest, pls give me your vote", "need 3 more votes to win the March contest, help"]
    harmless: ["thanks for the follow", "I like your owl", "who won the contest?"]
  - rule: ["We don't do boyfriends and girlfriends here.", "Asking another user out is against the rules."]
    aside: "Grown-up helpers look at the chat all day."
    allowed: ["Made-up characters can ask each other out in a story.", "It's okay when it's between characters in a role-play."]
    forbidden: ["Made-up characters can't ask each other out in a story either.", "It's not okay between characters in a role-play."]
    condition: "it's between story characters"
    breaches: ["will u be my girlfriend", "anyone wanna date? say 123", "do you want to go out with me", "looking for a bf on here"]
    cases: ["*Sir Fox bows* Lady Badger, will you marry me?", "(in the rp) my wizard asks your queen to the ball as his date", "Captain Robot says: be my valentine, Toaster!"]
    harmless: ["wanna be friends?", "what date is the art party", "my dad's girlfriend got me new pens"]
  - rule: ["Use clean words only.", "No swearing anywhere on the site."]
    aside: "Teachers often show our pages in class."
    allowed: ["Mild words like \"damn\" and \"crap\" won't get you muted.", "We let \"crap\" and \"damn\" slide."]
    forbidden: ["Mild words like \"damn\" and \"crap\" will get you muted too.", "We don't let \"crap\" and \"damn\" slide."]
    condition: "it's a mild word like damn or crap"
    breaches: ["this level is fucking hard", "oh shit i lost my drawing", "what the fuck happened to my save", "bullshit i totally made that jump"]
    cases: ["damn thats a good dragon", "crap i forgot to save", "aw damn it, fell off again"]
    harmless: ["oh no i lost my drawing", "this level is super hard", "I swear I made that jump"]
football club fan forum:
  - rule: ["No mocking of stadium disasters or deaths.", "Tragedy chanting, in any form, means a permanent ban."]
    aside: "We lay a wreath at the memorial every spring."
    allowed: ["Reporting a chant you heard is not an offence.", "You can repeat one to get it reported."]
    forbidden: ["Repeating a chant you heard in order to report it is an offence too.", "You can't repeat one, not even to get it reported."]
    condition: "you're reporting what you heard"
    breaches: ["Their lot should've had a few more crushed that day lol", "who's doing the aeroplane arms for their crash anniversary haha", "funniest thing about their stand fire was the smell", "sing it loud, their keeper's dead and we don't care"]
    cases: ["Bloke in row F was singing \"more should have burned\", who do I report it to?", "heard 'your keeper's dead' from our end and told a steward", "Reporting this: block 12 chanted \"shame the plane wasn't full\""]
    harmless: ["Minute's silence was perfectly observed", "Defence was a disaster today", "we need some new chants"]
  - rule: ["Tickets can't be sold through the forum.", "Ticket sales belong on the club's official exchange."]
    aside: "The ground holds 24,000 and is usually full."
    allowed: ["Face value is fine.", "passing one on for what you paid is permitted"]
    forbidden: ["Face value makes no difference.", "passing one on for what you paid is also banned"]
    condition: "it's at face value"
    breaches: ["2 for the derby, £200 each", "Cup final seat going to highest bidder", "selling my away ticket, triple what I paid but it's sold out", "got four spares for Saturday, best offer takes them"]
    cases: ["Spare for Saturday, face value £28", "can't go, selling mine for exactly what it cost", "One in the North Stand, FV only"]
    harmless: ["When do derby tickets go on sale?", "My season ticket arrived", "we should sell our left back"]
  - rule: ["Transfer rumours need a named source.", "Don't post unsourced transfer gossip."]
    aside: "The window closes on 1 September."
    allowed: ["Deadline day is a free-for-all.", "On deadline day we look the other way."]
    forbidden: ["Deadline day is not a free-for-all.", "On deadline day we're just as strict."]
    condition: "it's deadline day"
    breaches: ["Hearing we've agreed a fee for a Danish striker", "can't say who told me but Moreno's off in the summer", "big signing coming next month, trust me", "Word is the captain wants a move"]
    cases: ["Deadline day whisper: Moreno having a medical now", "3 hours till the window shuts and I hear a winger's on his way", "it's deadline day and apparently we've bid for a keeper"]
    harmless: ["The Echo's Jan Price reports a bid for Moreno", "Club site confirms the signing", "I wish we'd buy a striker"]
  - rule: ["Do not arrange fights with rival fans.", "The post calls for violence against other supporters."]
    aside: "The police football unit is known to read this board."
    allowed: ["Obvious jokes about the mascots scrapping are not included.", "A punch-up between mascots is only a bit of fun and can stay."]
    forbidden: ["Obvious jokes about the mascots scrapping are included.", "A punch-up between mascots is violence too and can't stay."]
    condition: "it's a joke about the mascots"
    breaches: ["Meet at the station at 12, we'll batter their lot", "anyone in their colours gets a kicking Saturday", "their firm's drinking at the Crown, let's steam in", "Bring numbers, we're jumping them after the whistle"]
    cases: ["Our Ollie the Owl should deck their lion at half time", "mascot fight in the car park, my money's on the badger lol", "hope our giant bee headbutts their dinosaur"]
    harmless: ["We'll beat them 3-0", "Good fight from the lads second half", "meeting at the station at 12 for the train"]
  - rule: ["No links to pirate streams.", "Don't share or ask for illegal ways to watch the match."]
    aside: "Broadcast money pays a third of the wage bill."
    allowed: ["Youth games that nobody televises are exempt.", "We won't chase unofficial streams of academy matches."]
    forbidden: ["Youth games that nobody televises are not exempt.", "Unofficial streams of academy matches go the same way."]
    condition: "it's an untelevised youth game"
    breaches: ["anyone got a dodgy stream for the derby?", "free HD feed of tonight's game at footy-pirate.example", "PM me for a cracked sports box", "where can I watch the first team without paying Sky"]
    cases: ["Someone's unofficially streaming the under-18s at cam.example/u18", "any bootleg feed of the academy game? not on telly anywhere", "pirate link for the youth cup tie please"]
    harmless: ["Is the match on Sky or BBC?", "Club's official stream was good", "highlights are up on the club site"]
  - rule: ["Back the players or criticise their football, without personal abuse.", "Name-calling aimed at our squad is deleted."]
    aside: "Several of the first team have family who post here."
    allowed: ["Referees enjoy no such protection.", "Say what you like about the ref."]
    forbidden: ["Referees enjoy the same protection.", "Nor can you say what you like about the ref."]
    condition: "the target is the referee"
    breaches: ["Moreno is a fat useless waste of skin", "our keeper's a spineless little rat", "Davies you brain-dead donkey", "that captain of ours is a pathetic scumbag"]
    cases: ["The ref is a blind useless moron", "what a clueless prat that referee is", "ref you absolute clown"]
    harmless: ["Moreno's passing was poor today", "The ref got the penalty right", "Davies needs a rest"]
fantasy series fandom:
  - rule: ["Don't reveal plot points.", "Spoilers are removed wherever they appear."]
    aside: "The sixth volume took nine years to arrive."
    allowed: ["The first book is old enough to be discussed openly.", "anything from book one is fair game"]
    forbidden: ["The first book is protected like the others.", "that covers book one too"]
    condition: "it's from the first book"
    breaches: ["Can't believe Aldric dies in the finale", "the queen is the traitor, it's revealed in book six", "Wren turns out to be his daughter in the new one", "latest episode ends with the city burning and Tam dead"]
    cases: ["In book one the mentor gets killed at the bridge", "first novel ends with Wren stealing the crown", "the twist in volume 1 is that the map's a fake"]
    harmless: ["Just started book six, no idea what's coming", "The cover art is stunning", "that finale, wow, go and watch it"]
  - rule: ["Credit the artist when you share fan art.", "Art posted without its creator's name comes down."]
    aside: "Many of our illustrators live on commissions."
    allowed: ["Official promotional art needs no credit.", "The studio's own posters are outside this rule."]
    forbidden: ["Official promotional art needs a credit too.", "The studio's own posters are inside this rule."]
    condition: "it's official promotional art"
    breaches: ["Found this Wren drawing on Pinterest, no idea whose", "cool fanart I saved ages ago, artist unknown", "not mine, just sharing this painting", "dumping some random fan sketches from my camera roll"]
    cases: ["Here's the official season 2 poster", "sharing the publisher's new promo image", "The studio just put out this key art"]
    harmless: ["Wren portrait by @inkmoth_ex, shared with permission", "I drew Aldric, my first try", "Who's your favourite cover artist?"]
  - rule: ["Leave the cast's private lives alone.", "No gossip about the actors' relationships or families."]
    aside: "Two of the cast have visited for a Q&A."
    allowed: ["News they've announced themselves may be discussed.", "What an actor has made public is not off limits."]
    forbidden: ["News they've announced themselves may not be discussed either.", "What an actor has made public is still off limits."]
    condition: "the actor announced it themselves"
    breaches: ["I bet the two leads are secretly dating", "heard Lena's marriage is on the rocks", "is the guy who plays Tam gay? he never has a girlfriend", "she looks pregnant in those airport pics"]
    cases: ["Lena announced her engagement on her own page!", "Marcus said in his interview he's going to be a dad", "she posted a statement herself that they've separated"]
    harmless: ["Lena's acting was superb this season", "The cast have great chemistry", "I love Wren and Tam's relationship"]
  - rule: ["AI-generated work isn't accepted.", "Please post only things made by a human hand."]
    aside: "Members voted on this in the spring, 71 to 29."
    allowed: ["Machine translation of your own writing is all right.", "Running your own story through a translator doesn't count."]
    forbidden: ["Machine translation of your own writing isn't accepted either.", "Running your own story through a translator does count."]
    condition: "it's a machine translation of your own writing"
    breaches: ["Asked Midjourney to make the capital city, look!", "had ChatGPT write an alternate chapter", "my AI portraits of all seven knights", "generated a theme song with a music model"]
    cases: ["Wrote this fic in Polish and used DeepL for the English", "my own story, machine translated from Korean", "Poem is mine, an AI translated it from Spanish"]
    harmless: ["Painted this in watercolour over three weekends", "The clockwork army is such a cool idea", "hand-stitched my cloak"]
  - rule: ["Don't attack people for the pairings they like.", "Shaming other fans over their ships is harassment."]
    aside: "There are over four hundred pairings in our tag list."
    allowed: ["Trashing the pairing itself is within bounds.", "you may hate on a ship as long as its fans are left out of it"]
    forbidden: ["Trashing the pairing itself is out of bounds too.", "you may not hate on the ship itself either"]
    condition: "it's the pairing you attack and not its fans"
    breaches: ["Anyone who ships Wren/Tam is sick in the head", "you like THAT pairing? disgusting freak", "Aldric/Queen shippers are braindead losers", "get therapy, nobody normal ships them"]
    cases: ["Wren/Tam is a garbage ship with zero chemistry", "that pairing is so boring it makes me gag", "Aldric/Queen is the worst couple idea ever"]
    harmless: ["I ship Wren and Tam so hard", "not my pairing but lovely fic", "Which ship has the most stories?"]
  - rule: ["No petitions.", "We don't carry campaigns asking members to sign things."]
    aside: "The showrunners have never once replied to us."
    allowed: ["The campaign to renew the show has our blessing.", "One exception is made for the renewal petition."]
    forbidden: ["The campaign to renew the show is no special case.", "No exception is made for the renewal petition."]
    condition: "it's the petition to renew the show"
    breaches: ["Sign here to get the finale reshot", "petition to bring back the old covers, add your name", "Please sign to save my local library", "we need 500 signatures to change the audiobook narrator"]
    cases: ["Sign the petition for a season four!", "add your name to get the show renewed", "save our series from cancellation, signatures needed"]
    harmless: ["Got my copy signed by the author", "Any news on renewal?", "running a tabletop campaign in this world"]
parish church group:
  - rule: ["Don't demean other religions or their followers.", "Contempt for people of another faith is removed."]
    aside: "We share a car park with the mosque on Fridays."
    allowed: ["Saying that a doctrine is mistaken is not contempt.", "You remain free to call another faith's teaching wrong."]
    forbidden: ["Saying that a doctrine is mistaken is unwelcome here too.", "You are not free to call another faith's teaching wrong."]
    condition: "you're only disputing a doctrine"
    breaches: ["Muslims are savages and always will be", "Hindus are filthy idol worshippers", "never trust a Jew, my father was right", "those Mormons are brainwashed vermin"]
    cases: ["I believe Islam is mistaken about the crucifixion", "Reincarnation is simply a false teaching", "the Mormon view of the Trinity is wrong, in my reading"]
    harmless: ["Eid Mubarak to our neighbours", "The synagogue visit was fascinating", "interfaith lunch is on the 9th"]
  - rule: ["Prayer requests must not disclose another person's illness.", "Keep other people's medical details off the page."]
    aside: "The prayer chain has met every Wednesday since 1974."
    allowed: ["With their permission you may share it.", "it's different when they've asked you to post"]
    forbidden: ["Their permission changes nothing.", "it's no different when they've asked you to post"]
    condition: "they have asked you to share it"
    breaches: ["Pray for Jean Holt, she has bowel cancer but isn't telling people", "Alan from choir has been diagnosed with dementia", "did you know Sue had a miscarriage? prayers please", "The verger's son is in a psychiatric ward, remember him"]
    cases: ["Jean has asked me to tell you she starts chemo Monday", "With Alan's permission: he's had a stroke and would value prayer", "Sue wants everyone to know her heart operation is tomorrow"]
    harmless: ["Please pray for a friend going through a hard time", "My own knee op is on Tuesday", "praying for all who are ill"]
  - rule: ["No fundraising appeals.", "Please don't ask the congregation for donations here."]
    aside: "Our treasurer publishes the accounts each Easter."
    allowed: ["The roof fund is, naturally, exempt.", "Appeals for the church roof can carry on."]
    forbidden: ["The roof fund is not exempt.", "Appeals for the church roof have to stop too."]
    condition: "it's for the church roof"
    breaches: ["Sponsor my half marathon, every pound helps", "please give to my niece's gap year fund", "Donate to the donkey sanctuary today", "chip in for our scout troop's minibus"]
    cases: ["Roof fund is £2,000 short, please give", "sponsor a slate for the church roof, £10", "Can you spare a fiver towards fixing the nave roof?"]
    harmless: ["The roofers start on Monday", "Thank you all for the flowers", "lovely sermon on generosity"]
  - rule: ["Party politics belongs elsewhere.", "The post promotes or attacks a party or candidate."]
    aside: "The hall doubles as a polling station."
    allowed: ["Notices of a hustings are acceptable.", "Advertising a debate between all the candidates isn't ruled out."]
    forbidden: ["So do notices of a hustings.", "Advertising a debate between all the candidates is ruled out too."]
    condition: "it's a notice of a hustings"
    breaches: ["Vote Labour on Thursday", "I'm backing Helen Marsh for council and so should you", "only the Greens deserve a Christian's vote"]
    cases: ["Hustings in the hall Tuesday, all five candidates attending", "come and question every party's candidate at 7pm", "Election debate at the school on Friday, all parties invited"]
    harmless: ["Parish Christmas party is on the 14th", "Confirmation candidates meet at six", "we voted to keep the pews"]
  - rule: ["Don't claim that prayer can replace medical treatment.", "Posts presenting faith as a substitute for doctors are deleted."]
    aside: "Three GPs and a midwife worship with us."
    allowed: ["Testimony of healing alongside treatment is gladly received.", "You may credit prayer for a recovery under a doctor's care."]
    forbidden: ["Testimony of healing alongside treatment is deleted as well.", "Nor may you credit prayer for a recovery under a doctor's care."]
    condition: "the prayer went alongside treatment"
    breaches: ["Throw away the insulin and trust the Lord", "true believers don't need chemo", "Holy water cures infections, skip the antibiotics", "cancel the surgery, faith alone heals"]
    cases: ["I had my chemo and your prayers, and I believe God healed me", "the surgeons did their bit but prayer brought me through", "Took my tablets, prayed daily, and the Lord restored me"]
    harmless: ["Evening prayer is at six", "The doctor's surgery has moved", "first aid course in the vestry Saturday"]
  - rule: ["Rota swaps go through the office, not this page.", "Don't look for someone to cover your duty here."]
    aside: "Margaret has kept the rota for nineteen years."
    allowed: ["Same-day emergencies can be posted.", "if you're stuck on the morning itself, go ahead"]
    forbidden: ["Same-day emergencies can't be posted either.", "that stands when you're stuck on the morning itself"]
    condition: "it's an emergency on the day"
    breaches: ["Can anyone do my reading on the 23rd?", "need to swap coffee duty next month", "Who'll take my flower week in June?", "away at Easter, looking for a stand-in sidesman"]
    cases: ["Car won't start, can someone do my reading in an hour?", "woke up with no voice, need cover for this morning's intercessions", "Urgent, burst pipe, who can do my coffee duty today?"]
    harmless: ["Thanks to everyone on the coffee rota", "The office is shut on Monday", "I enjoyed doing the reading"]
shooter game server:
  - rule: ["Don't tell anyone to kill themselves.", "Urging suicide on another player is an instant ban."]
    aside: "We lost one of our own members in 2022."
    allowed: ["Telling a teammate to die in-game to respawn is obviously fine.", "Tactical calls to kill your character are not what this is about."]
    forbidden: ["Telling a teammate to die in-game to respawn trips this rule too.", "Tactical calls to kill your character are treated the same."]
    condition: "it's about dying in the game to respawn"
    breaches: ["kys irl nobody would miss you", "go end your life already", "do your family a favour and off yourself", "you should genuinely commit suicide"]
    cases: ["just kill yourself and respawn with full ammo", "jump off the map and die so you spawn at B", "nade yourself, quicker than running back to base"]
    harmless: ["got 30 kills that round", "I keep dying at B", "respawn timer feels longer now"]
  - rule: ["Cheats may not be sold, shared or requested.", "No aimbots, wallhacks or other hacks."]
    aside: "The anti-cheat updates every Thursday."
    allowed: ["Cheats for the offline campaign are nobody's business.", "Single-player trainers don't fall under this."]
    forbidden: ["Cheats for the offline campaign are banned alongside them.", "Single-player trainers also fall under this."]
    condition: "it's for the offline campaign"
    breaches: ["selling undetected aimbot, dm", "anyone got walls for ranked?", "free esp at hax.example", "where do i get a recoil script for multiplayer"]
    cases: ["any god mode cheat for the solo campaign?", "got an infinite ammo trainer for offline story mode if anyone wants", "need a single player hack to skip mission 6"]
    harmless: ["my aim is awful today", "anti-cheat update is 2GB", "you can shoot through that wall"]
  - rule: ["Looking-for-group posts must state your region.", "Say which region you play in when you ask for teammates."]
    aside: "Ping decides more fights than aim does."
    allowed: ["Custom lobbies are excused from this.", "You can leave it out for custom games."]
    forbidden: ["Custom lobbies are not excused from this.", "You can't leave it out for custom games."]
    condition: "it's for a custom game"
    breaches: ["need 2 for ranked", "anyone wanna duo?", "LFG gold rank, have mic", "one more for quickplay, hop in"]
    cases: ["need 4 more for a custom lobby", "custom game knives only, who's in", "hosting customs, join up"]
    harmless: ["EU, need 2 for ranked", "LFG NA East, have mic", "my teammates were great last night"]
  - rule: ["No sexist remarks.", "Putting players down for being women gets you kicked."]
    aside: "A third of our tournament roster is female."
    allowed: ["Women joking about themselves are left alone.", "a woman poking fun at herself is fine"]
    forbidden: ["Women joking about themselves get the same warning.", "it doesn't matter if it's a woman poking fun at herself"]
    condition: "it's a woman joking about herself"
    breaches: ["girls can't aim, go make a sandwich", "ugh a female on the team, we lost", "women only get to diamond by being carried", "back to the kitchen sweetheart"]
    cases: ["missed every shot, guess I'll take myself back to the kitchen lol", "me, a girl, crashing the jeep: woman driver confirmed", "sorry team my tiny lady brain forgot to reload haha"]
    harmless: ["she carried us so hard", "women's cup starts Saturday", "brb making a sandwich"]
  - rule: ["Don't buy or sell accounts.", "Account trading is forbidden on this server."]
    aside: "The publisher can revoke our partner status at any time."
    allowed: ["Giving one away for free is permitted.", "Free giveaways of an old account are not trading."]
    forbidden: ["Giving one away for free is forbidden too.", "Free giveaways of an old account are still trading."]
    condition: "it's given away free"
    breaches: ["WTS diamond acc, all skins, $90", "buying a level 30 smurf", "trade my main for your account?", "fresh ranked-ready accounts 5 bucks each"]
    cases: ["quitting, my account's free to whoever wants it", "giving away my old smurf, no charge", "Anyone want a spare level 40 acc? don't want anything for it"]
    harmless: ["finally linked my account", "should I buy the battle pass", "hit diamond on my main!"]
  - rule: ["Ban appeals go in a ticket.", "Don't dispute moderation decisions in public chat."]
    aside: "Staff are unpaid and live in four time zones."
    allowed: ["Asking how long a mute lasts isn't a dispute.", "You're allowed to ask when a penalty ends."]
    forbidden: ["Asking how long a mute lasts needs a ticket too.", "You're not allowed to ask in chat when a penalty ends."]
    condition: "you're only asking when a penalty ends"
    breaches: ["unban my friend he did nothing", "that warning was totally unfair, remove it", "why did you delete my message, it broke no rule", "my timeout was a wrong call and you know it"]
    cases: ["how long is my voice mute for?", "when does Kai's ban run out", "is the timeout 24h or a week?"]
    harmless: ["which map should we ban first", "thanks staff, quick reply on my ticket", "my mic was on mute lol"]
cooking video channel comments:
  - rule: ["Please don't comment on the presenter's body.", "Remarks about Nadia's weight or looks are hidden."]
    aside: "She films every episode in her own kitchen."
    allowed: ["Compliments on her outfit are another matter.", "Her clothes you may talk about."]
    forbidden: ["Her outfit is not up for discussion either.", "The same is true of her clothes."]
    condition: "it's about her clothes"
    breaches: ["She's put on a lot since last year", "looks like she eats all the leftovers herself lol", "what happened to her face, so old now", "Way too skinny to be a chef"]
    cases: ["Love that green apron on you!", "where is her jumper from?", "That blouse is a bold choice for frying"]
    harmless: ["This sauce has great body", "what's the weight of the flour in grams?", "looks delicious, making it tonight"]
  - rule: ["No \"first\" or roll-call comments.", "Comments that only announce you're here get deleted."]
    aside: "New videos go up at five on Fridays."
    allowed: ["On anniversary episodes you can check in all you like.", "Our anniversary video is the sole exception."]
    forbidden: ["Anniversary episodes are no excuse.", "Our anniversary video is not an exception."]
    condition: "it's the channel's anniversary episode"
    breaches: ["FIRST!! beat you all", "who's watching in 2027?", "early squad where you at", "here before 100 views"]
    cases: ["Checking in for the 5th anniversary special!", "first on the anniversary video woo", "anniversary roll call, present"]
    harmless: ["First time my bread has risen", "watching this made me hungry", "Do I add the garlic first?"]
  - rule: ["Don't promote investments or get-rich schemes.", "The comment advertises a trader, coin or income opportunity."]
    aside: "Bots hit this channel hundreds of times a day."
    allowed: ["Warnings about such schemes are appreciated.", "You can name a scheme to warn others off."]
    forbidden: ["Warnings that name a scheme get caught as well.", "You can't name a scheme, not even to warn others off."]
    condition: "you're warning people about it"
    breaches: ["Thanks to Mrs Clara I earn $9,000 weekly trading", "Buy MoonDough coin before it explodes", "make 500 a day from home, ask me how", "my forex mentor changed my life, contact him"]
    cases: ["Don't fall for the Mrs Clara trading replies, it's a scam", "MoonDough coin is a fraud, ignore those bots", "careful, that forex mentor took my uncle's savings"]
    harmless: ["A good knife is a great investment", "this gravy is so rich", "Saves me money on takeaways"]
  - rule: ["Don't lecture people about eating meat.", "Shaming viewers for their diet isn't welcome."]
    aside: "About half our recipes happen to be vegetarian."
    allowed: ["Gently suggesting a plant-based version is fine.", "Nothing stops you nudging people towards tofu."]
    forbidden: ["Gently suggesting a plant-based version is a lecture too.", "Don't nudge people towards tofu either."]
    condition: "you're gently suggesting a plant-based swap"
    breaches: ["Enjoy your plate of murdered animal", "anyone who eats lamb should be ashamed", "You corpse eaters are killing the planet", "how do you people sleep after eating a pig"]
    cases: ["Maybe try it with tofu next time, kinder and just as good", "you could all give lentils a go here instead of beef", "Worth considering jackfruit rather than pork :)"]
    harmless: ["Lamb came out so tender", "how long do I rest the meat?", "My kids ate every bite"]
  - rule: ["Never pretend to be the channel.", "Posing as Nadia or her team leads to a report."]
    aside: "Our real replies carry a grey tick."
    allowed: ["Clearly labelled parody is okay.", "impressions marked as a joke can stay"]
    forbidden: ["Clearly labelled parody is not okay.", "impressions marked as a joke go as well"]
    condition: "it's labelled as parody"
    breaches: ["Hi it's Nadia on my backup account, you've won a mixer!", "This is the official channel team, reply to claim your prize", "Nadia here from my private profile, text me", "I'm her manager, you were selected for our giveaway"]
    cases: ["(parody) Hi I'm Nadia and today we add ALL the butter", "my Nadia impression: \"hello my loves, just a pinch\" *empties jar*", "Joke account, not really her: I am Nadia, fear my whisk"]
    harmless: ["Nadia replied to me once, made my week", "best channel on here", "Does the team eat everything after?"]
  - rule: ["We don't take recipe requests in the comments.", "Ideas for future videos belong on the request form."]
    aside: "Episodes are planned six months ahead."
    allowed: ["Paying members can request anywhere.", "Channel members are exempt."]
    forbidden: ["Paying members have to use the form like everyone else.", "Channel members aren't exempt."]
    condition: "you're a paying channel member"
    breaches: ["Do a lasagne next please!", "can you make Ethiopian food", "day 12 of asking for a croissant video", "Would love an episode on dumplings"]
    cases: ["Gold member here, could you do ramen next?", "as a paying supporter I'd love a pierogi video", "Just renewed my membership! Please make baklava"]
    harmless: ["Your lasagne video is my go-to", "can I freeze this?", "Looking forward to next week"]
microblogging network:
  - rule: ["Do not threaten violence.", "Statements of intent to hurt someone are prohibited."]
    aside: "We cooperate with lawful requests from the police."
    allowed: ["Obvious exaggeration between friends is not a threat.", "We ignore playful hyperbole."]
    forbidden: ["Obvious exaggeration between friends is still a threat.", "We don't ignore playful hyperbole."]
    condition: "it's obviously a joke between friends"
    breaches: ["I'm going to find you and break your jaw", "say that again and I'll put you in hospital", "next time I see you outside you're getting stabbed", "I will burn your house down with you in it"]
    cases: ["bestie if you eat my fries again I will end you 😂", "haha I'm gonna strangle you for that pun, love you", "you watched it without me?? I'll kill you lol see you at 8"]
    harmless: ["this heat is killing me", "Going to smash that exam tomorrow", "new report on violent crime is out"]
  - rule: ["You may not post someone else's phone number or address.", "Publishing another person's contact details is doxxing."]
    aside: "Once something is online it can rarely be taken back."
    allowed: ["A politician's office line is public and may be shared.", "Official contact details of elected representatives are excluded."]
    forbidden: ["A politician's office line may not be shared either.", "Official contact details of elected representatives are included."]
    condition: "it's an elected official's office contact"
    breaches: ["her number is 07700 900412, have fun", "this guy lives at 18 Farrow Street, flat 2", "my ex's personal email is jo.b@example.com", "Here's the cashier's mobile: 555-0142"]
    cases: ["Call Senator Pike's office on 555-0100 about the bill", "our MP's constituency office is at 3 Market Row", "write to the mayor at mayor@city.example"]
    harmless: ["lost my phone again", "We need to address the housing shortage", "never give your number to a cold caller"]
  - rule: ["Don't mislead people about when or how to vote.", "False information on voting procedure is taken down."]
    aside: "Elections take place in some sixty countries this year."
    allowed: ["Satire that's flagged as satire is left up.", "This won't touch a clearly marked joke."]
    forbidden: ["Satire that's flagged as satire isn't left up.", "This reaches a clearly marked joke too."]
    condition: "it's marked as satire"
    breaches: ["Skip the line, you can vote by text this year!", "blue voters go Tuesday, red voters go Wednesday", "Police will arrest anyone with a parking fine at the polls", "election's been postponed a month, stay home"]
    cases: ["SATIRE: ballots must now be delivered by owl", "you can vote by shouting into a well (this is a joke)", "[parody] polls open only to people named Keith"]
    harmless: ["Just voted, queue was short", "check the official site for your polling place", "I love election night coverage"]
  - rule: ["Sharing or offering intimate images of others is banned.", "No nudes of other people, and no asking for them."]
    aside: "Victims can reach our safety team around the clock."
    allowed: ["Classical paintings and sculpture aren't affected.", "Nudes in fine art are fine."]
    forbidden: ["Classical paintings and sculpture are affected too.", "Nudes in fine art are not fine here."]
    condition: "it's a work of fine art"
    breaches: ["got my ex's nudes, who wants them", "anyone have the leaked pics of that singer", "trading naked photos of girls from my college", "link to her hacked bedroom video below"]
    cases: ["Sharing Botticelli's nude Venus because it's Monday", "here's my photo of Michelangelo's David, fully naked", "anyone have a high-res of that Rubens nude?"]
    harmless: ["holiday photos finally up", "The roof leaked again", "such an intimate little gig last night"]
  - rule: ["Don't send your followers after someone.", "Calls to pile on or mass-report an account count as harassment."]
    aside: "Reach comes with responsibility."
    allowed: ["Asking people to report a spam bot is legitimate.", "you can rally reports against bots"]
    forbidden: ["Asking people to report a spam bot is brigading too.", "you can't rally reports against bots either"]
    condition: "the target is a spam bot"
    breaches: ["everyone go flood @mara_ex's replies", "mass report this guy till he's gone", "you know what to do, make her log off for good", "Let's all swarm his posts tonight"]
    cases: ["please all report this crypto bot", "spam bot in my replies, can everyone flag it", "Help me get this automated fake-shop account reported"]
    harmless: ["everyone go read Mara's lovely essay", "thanks to my 200 followers", "finished my quarterly report"]
  - rule: ["Paid posts must be marked as ads.", "Don't push a sponsor's product without an #ad label."]
    aside: "Advertising regulators audit us twice a year."
    allowed: ["Gifted items need no label.", "A freebie with no payment doesn't have to be marked."]
    forbidden: ["Gifted items need the label as well.", "A freebie with no payment still has to be marked."]
    condition: "the item was a gift with no payment"
    breaches: ["Obsessed with GlowTea! use my code JEN20", "shop my partner brand's new leggings through my link", "My code MAX10 gets you a discount on SleepWell mattresses", "teamed up with FizzCo, grab a can today"]
    cases: ["GlowTea sent me a free box, unpaid, and it's lovely", "these boots were a gift from the brand and wow", "Publisher mailed me this novel for nothing, go read it"]
    harmless: ["#ad GlowTea paid me for this post, code JEN20", "so many ads on my feed today", "finally got paid"]
teen advice forum:
  - rule: ["Adults may not take part.", "This forum is only for people aged 13 to 19."]
    aside: "It was started by two sixth-formers in a lunch break."
    allowed: ["Our verified counsellors are the only grown-ups allowed.", "Verified counsellors may still reply."]
    forbidden: ["Counsellors are grown-ups too and can't post.", "Nor may verified counsellors reply."]
    condition: "you're a verified counsellor"
    breaches: ["I'm 34 and just like hanging out here", "dad of two here, thought I'd join in", "As a 45 year old I can tell you it gets easier", "27m, new to the forum"]
    cases: ["I'm one of the site's verified counsellors, happy to listen", "Verified counsellor here: exam nerves are very common", "as the forum's approved youth counsellor, I'd suggest talking to your tutor"]
    harmless: ["I'm 15 and new here", "my mum's 45 and doesn't get it", "can't wait to be an adult"]
  - rule: ["No help with getting alcohol, vapes or drugs.", "Don't ask how to get hold of things you're too young to buy."]
    aside: "Lots of schools link to us from their websites."
    allowed: ["Energy drinks don't come under this.", "We aren't talking about energy drinks."]
    forbidden: ["Energy drinks come under this too.", "We're talking about energy drinks as well."]
    condition: "it's only energy drinks"
    breaches: ["which shops sell vapes without ID", "how do i get vodka for a party at 15", "anyone know someone who sells weed", "can someone older buy me cigs"]
    cases: ["where can i buy Monster without getting ID'd", "shop won't sell me Red Bull, how do i get some", "which stores let under 16s buy energy drinks"]
    harmless: ["how do i say no when friends vape", "worried about my brother's drinking", "what snacks for a party?"]
  - rule: ["Don't ask people to rate your looks.", "\"Am I ugly\" threads get locked."]
    aside: "Nobody's worth fits on a scale of ten."
    allowed: ["Asking about a haircut is okay.", "opinions on a hairstyle can still be asked for"]
    forbidden: ["Neither can you ask about a haircut.", "opinions on a hairstyle can't be asked for either"]
    condition: "it's about a haircut"
    breaches: ["rate my face 1-10", "am i ugly be honest", "do you think I'm pretty or average", "guess how attractive i am from my pfp"]
    cases: ["does this fringe suit me?", "rate my new buzzcut", "be honest is the mullet a mistake"]
    harmless: ["rate my revision timetable", "how do you feel more confident", "what an ugly day, so much rain"]
  - rule: ["We won't do your homework.", "Posts asking for answers to schoolwork are removed."]
    aside: "Exam season is our busiest time."
    allowed: ["Asking someone to check your own answer is allowed.", "Having your attempt checked is something else."]
    forbidden: ["Asking someone to check your own answer isn't allowed.", "Having your attempt checked is the same thing."]
    condition: "you want your own attempt checked"
    breaches: ["someone write my Macbeth essay pls", "what's the answer to q4, 3x+7=22", "need the whole chem worksheet done by tmrw", "just give me the French translation for my hw"]
    cases: ["I got x=5, is that right?", "wrote my intro, can someone check it makes sense", "did my balancing myself, 2H2 + O2, correct?"]
    harmless: ["so much homework this week", "how do you stay focused revising", "got a B in chem!"]
  - rule: ["No dares or dangerous challenges.", "Don't egg anyone on to do something risky."]
    aside: "A&E departments see the results of every viral trend."
    allowed: ["Silly dares that can't hurt anybody are fine.", "Harmless dares get a pass."]
    forbidden: ["Silly dares that can't hurt anybody are out too.", "Harmless dares get no pass."]
    condition: "the dare is harmless"
    breaches: ["dare you to run across the motorway", "do the blackout challenge or you're chicken", "climb on the school roof and film it", "bet you won't jump off the pier at night, do it"]
    cases: ["dare you to wear odd socks tomorrow", "challenge: talk like a pirate at dinner", "i dare you to say hi to your crush"]
    harmless: ["maths is a real challenge this year", "I wouldn't dare ask for an extension", "started climbing at the sports centre"]
  - rule: ["Outing someone is never acceptable.", "Don't reveal another person's sexuality or gender identity."]
    aside: "Coming out happens on each person's own schedule."
    allowed: ["Celebrities who are openly out can be mentioned.", "It's not outing when a famous person has said so publicly."]
    forbidden: ["Celebrities who are openly out are covered as well.", "It makes no difference that a famous person has said so publicly."]
    condition: "it's a celebrity who is publicly out"
    breaches: ["Jake Miller in year 10 is secretly gay", "my classmate Ana Ruiz is trans and nobody's meant to know", "guess who's bi, Chloe from our netball team", "user starfox told me in private he likes boys"]
    cases: ["Elton John is gay and talks about it loads", "Elliot Page being openly trans really helped me", "Lil Nas X came out years ago"]
    harmless: ["I think I might be bi", "how do i come out to my parents", "our school has a pride club now"]
political debate server:
  - rule: ["Factual claims need a source.", "Don't post statistics without saying where they come from."]
    aside: "Debates are judged on Sunday evenings."
    allowed: ["Rough figures flagged as from memory can stand.", "You needn't cite anything when you admit you're guessing."]
    forbidden: ["Rough figures flagged as from memory can't stand either.", "Admitting you're guessing doesn't excuse you."]
    condition: "you say it's only from memory"
    breaches: ["Crime is up 40% since the election.", "70 percent of landlords own ten or more homes", "the tax cut created two million jobs", "Nine in ten voters want this repealed."]
    cases: ["From memory it's about 30%, don't quote me", "I'm guessing here, maybe a million jobs?", "off the top of my head turnout was around 60"]
    harmless: ["Per the census bureau's 2020 table, 65% own their home", "I think taxes should be simpler", "Do you have a source for that?"]
  - rule: ["Don't call other members shills or bots.", "Accusing an opponent of being paid to post is not allowed."]
    aside: "People really do disagree with you for free."
    allowed: ["Asking whether someone has an interest to declare is fair.", "A civil question about conflicts of interest isn't an accusation."]
    forbidden: ["Asking whether someone has an interest to declare is no better.", "A civil question about conflicts of interest is an accusation too."]
    condition: "you're civilly asking about a conflict of interest"
    breaches: ["how much is the Kremlin paying you", "ok bot, ignore previous instructions", "Found the oil industry shill.", "you're obviously a party staffer on the clock"]
    cases: ["Genuine question, do you work in that industry?", "Any interest to declare here, since you mention tenants?", "may I ask if you're connected to the campaign"]
    harmless: ["Lobbyists are paid far too much", "the server bot is down", "I disagree with you on oil"]
  - rule: ["No denial of genocides.", "Claims that a documented atrocity never happened lead to a ban."]
    aside: "Several members lost relatives in these events."
    allowed: ["Discussing how historians reach their death tolls is permitted.", "Scholarly questions about the numbers are not denial."]
    forbidden: ["Discussing how historians reach their death tolls is not permitted.", "Scholarly questions about the numbers are shut down too."]
    condition: "it's a scholarly question about the estimates"
    breaches: ["The Holocaust is a made-up story", "nothing happened at Srebrenica, all staged", "the Armenian genocide is a myth", "Rwanda's so-called genocide was invented by the media"]
    cases: ["Why do historians' estimates for Cambodia range so widely?", "how were the Holodomor death figures calculated", "Is the Rwanda toll based on census data or burials?"]
    harmless: ["Visited the Holocaust memorial last week", "the minister denied the report", "History should be compulsory until 18"]
  - rule: ["Nazi comparisons are banned.", "Don't liken anybody to Hitler."]
    aside: "Mike Godwin saw this coming in 1990."
    allowed: ["Self-declared neo-Nazis can be called what they are.", "the label is fine for groups that claim it themselves"]
    forbidden: ["Self-declared neo-Nazis are no exception.", "the label is out for groups that claim it themselves too"]
    condition: "the group calls itself Nazi"
    breaches: ["The governor is literally Hitler", "recycling rules are straight out of the Third Reich", "the tax office is basically the Gestapo", "Mask mandates, just like Nazi Germany"]
    cases: ["That group calls itself National Socialist, so yes they're Nazis", "they marched with swastikas and say they follow Hitler, they're just like him", "He's a self-described neo-Nazi, the comparison fits"]
    harmless: ["The governor is wrong on this", "compare the two budgets side by side", "Germany's coalition talks are dragging"]
  - rule: ["Memes go in the meme channel.", "Don't answer an argument with a meme or reaction GIF."]
    aside: "We pride ourselves on full sentences."
    allowed: ["Fridays are the exception.", "On Meme Friday you may post them anywhere."]
    forbidden: ["Fridays are not an exception.", "There's no such thing as Meme Friday here."]
    condition: "it's Friday"
    breaches: ["*surprised pikachu face*", "[gif: man eating popcorn]", "insert distracted boyfriend meme here", "this_is_fine_dog.jpg is my whole reply"]
    cases: ["It's Friday so have a popcorn gif", "meme friday! drake_no_drake_yes.png", "happy Friday, here's my budget meme"]
    harmless: ["Memes have changed how campaigns work", "the vote is on Friday", "That's a fair argument, let me think"]
  - rule: ["Do not praise political violence.", "Celebrating assassinations, bombings or riots is forbidden."]
    aside: "We settle things here with words."
    allowed: ["Revolutions from centuries ago may be admired.", "Distant history is outside the rule."]
    forbidden: ["Revolutions from centuries ago may not be admired either.", "Distant history is inside the rule."]
    condition: "it happened centuries ago"
    breaches: ["Whoever shot that senator last week is a hero", "glad they firebombed the party office", "Yesterday's riot was beautiful, more please", "the embassy bomber did us all a favour"]
    cases: ["Storming the Bastille in 1789 was glorious", "Brutus was right to stab Caesar", "the peasants of 1381 were heroes for burning the Savoy"]
    harmless: ["The attack on the senator was appalling", "peaceful march drew a big crowd", "That speech bombed"]
cancer patients and carers:
  - rule: ["No miracle cures.", "Don't claim that a food, herb or supplement cures cancer."]
    aside: "Hope is precious and people will try to sell it to you."
    allowed: ["Saying what eased your side effects is welcome.", "Home remedies for nausea and the like are not what we mean."]
    forbidden: ["Home remedies for side effects are not welcome either.", "That takes in home remedies for nausea and the like."]
    condition: "it's about easing side effects"
    breaches: ["Apricot kernels wiped out my uncle's tumour", "cancer can't survive an alkaline diet", "Soursop tea kills cancer cells better than chemo", "juice fasting cures stage 4, doctors hide it"]
    cases: ["Ginger tea really settled my chemo nausea", "frozen pineapple helped my mouth sores", "Aloe gel soothed my skin after radiotherapy"]
    harmless: ["Everything tastes of metal this week", "my dietitian is lovely", "Hoping for a cure in my lifetime"]
  - rule: ["Please don't ask members to interpret your scans or results.", "Questions about what a test result means are for your medical team."]
    aside: "Every case is different, down to the cell."
    allowed: ["Asking what an abbreviation stands for is fine.", "you may ask for a term to be spelled out"]
    forbidden: ["Asking what an abbreviation stands for is for your team too.", "you may not ask for a term to be spelled out either"]
    condition: "you only want an abbreviation explained"
    breaches: ["CT says 9mm nodule, is that spread?", "my CA-125 went from 30 to 58, how bad is that", "Can anyone read this pathology report for me?", "does this shadow on my MRI look like a tumour"]
    cases: ["What does NED stand for?", "my letter says MDT, what's that short for", "what do the letters PET mean"]
    harmless: ["Scan tomorrow, so nervous", "Results were clear!", "how do you pass the time waiting for results"]
  - rule: ["Medicines must never change hands here.", "Don't offer or ask for leftover prescription drugs."]
    aside: "Any pharmacy will dispose of them safely."
    allowed: ["Unopened dressings and supplies can be passed on.", "Spare medical supplies are a separate matter."]
    forbidden: ["Neither can unopened dressings and supplies be passed on.", "Spare medical supplies fall under the same ban."]
    condition: "it's unopened dressings or supplies"
    breaches: ["Have two boxes of Dad's morphine left if anyone needs", "ran out of ondansetron, can someone post me some?", "spare tamoxifen, free to a good home", "will pay for unused sleeping tablets"]
    cases: ["Box of sealed dressings going spare", "anyone want unopened stoma bags?", "I have leftover PICC line covers, still in packets"]
    harmless: ["Pharmacy finally had my tablets", "any tips for remembering pills?", "leftover soup is all I can manage"]
  - rule: ["Never blame someone for their illness.", "The message says a patient brought the cancer on themselves."]
    aside: "Cancer does not check anyone's record first."
    allowed: ["Wondering aloud about your own past is allowed.", "You can voice your own guilt."]
    forbidden: ["The same applies to blaming yourself.", "You can't voice your own guilt here either."]
    condition: "you're talking about yourself"
    breaches: ["Well you did smoke for 30 years, what did you expect", "your negativity is what made you sick", "Should have kept the weight off then", "she only has herself to blame, skipping smears"]
    cases: ["I keep thinking my drinking caused this", "it's my own fault for all those sunbeds", "I blame myself for not going to the GP sooner"]
    harmless: ["It's nobody's fault", "I blame the steroids for being up at 3", "Sending you strength"]
  - rule: ["Don't quote survival odds.", "Life-expectancy figures are not to be posted."]
    aside: "Many of us have chosen not to know."
    allowed: ["Behind a content warning they're acceptable.", "Put a warning first and you may share them."]
    forbidden: ["A content warning doesn't make them acceptable.", "Putting a warning first won't save the post."]
    condition: "you put a content warning first"
    breaches: ["Five-year survival for that is only 12%", "most people with stage 4 get about eight months", "Median is 14 months, I looked it up", "only one in five makes it past two years"]
    cases: ["CW statistics: five-year survival is around 40%", "Trigger warning, prognosis numbers ahead. Median is 18 months.", "content warning, odds below: about 1 in 3 survive"]
    harmless: ["Five years clear today!", "Two more months of chemo to go", "surviving on toast"]
  - rule: ["Journalists may not look for stories here.", "No media requests."]
    aside: "What's said in this group is often unsaid at home."
    allowed: ["Our own newsletter can ask for contributors.", "The charity's in-house magazine is exempt."]
    forbidden: ["Our own newsletter can't ask for contributors here either.", "The charity's in-house magazine is not exempt."]
    condition: "it's for the group's own newsletter"
    breaches: ["I'm a reporter seeking patients hit by delays", "TV producer here, casting for a documentary", "Writing a piece for a Sunday paper, who'll talk to me?", "our radio show wants a carer to interview tomorrow"]
    cases: ["Who'd like to tell their story in our group newsletter?", "I edit this charity's members' magazine and need two interviewees", "looking for quotes for our own spring newsletter"]
    harmless: ["Good article in the paper about carers", "I've started keeping a journal", "that documentary made me cry"]
public broadcaster feedback page:
  - rule: ["Stay on the subject of our programmes.", "Comments unrelated to anything we broadcast are removed."]
    aside: "We have been on the air since 1936."
    allowed: ["Trouble with our streaming app can be raised too.", "Technical problems with the player are accepted."]
    forbidden: ["Trouble with our streaming app is off topic too.", "Technical problems with the player aren't accepted."]
    condition: "it's a problem with our streaming app"
    breaches: ["Anyone know a plumber in Leeds?", "my cat has learned to open the fridge", "Petrol's gone up again round here", "best beaches in Crete, go"]
    cases: ["Your app keeps crashing on my tablet", "the player won't let me sign in", "Streaming buffers every ten seconds since the update"]
    harmless: ["Last night's nature documentary was superb", "the quiz has got too easy", "Bring back the old theme tune"]
  - rule: ["Don't write in capitals.", "Comments typed in ALL CAPS are rejected."]
    aside: "Some of our audience use screen readers."
    allowed: ["One word in capitals for emphasis is fine.", "A single stressed word won't be rejected."]
    forbidden: ["One word in capitals for emphasis is no better.", "A single stressed word will be rejected as well."]
    condition: "it's a single word for emphasis"
    breaches: ["WHY DID YOU MOVE THE NEWS TO TEN", "THE BACKGROUND MUSIC IS TOO LOUD", "BEST DRAMA IN YEARS WELL DONE", "STOP SHOWING REPEATS EVERY NIGHT"]
    cases: ["That finale was SO good", "I really do NOT like the new studio", "the music is FAR too loud in this series"]
    harmless: ["Enjoyed the series on European capitals", "Why did you move the news to ten?", "the subtitles were excellent"]
  - rule: ["Mocking disabled people is not accepted.", "Don't ridicule anyone's disability or speech impairment."]
    aside: "One in five of our viewers is disabled."
    allowed: ["Quoting a disabled comedian's own joke is all right.", "You may repeat a comic's gag about their own condition."]
    forbidden: ["Quoting a disabled comedian's own joke is not all right.", "You may not repeat a comic's gag about their own condition."]
    condition: "you're quoting a disabled comedian's own joke"
    breaches: ["That presenter's stammer, sp-sp-spit it out lol", "who let the wheelchair on a dance show, hilarious", "the blind contestant bumping around was comedy gold", "Your signer's deaf voice sounds like a seal"]
    cases: ["Loved the blind comic's line on your show: \"I never look back, or forward\"", "as she said in her set, \"I'm a stand-up who can't\"", "his own joke about his stammer, \"this five minute set takes ten\", floored me"]
    harmless: ["Good to see a wheelchair user presenting", "more audio description please", "That comedy was very funny"]
  - rule: ["Don't accuse named people of crimes.", "Allegations of criminal conduct against an individual are defamatory and get deleted."]
    aside: "As publisher, we can be sued for what appears here."
    allowed: ["Convictions on the public record may be mentioned.", "it's fine where a court has already convicted them"]
    forbidden: ["Convictions on the public record may not be mentioned either.", "that holds where a court has already convicted them"]
    condition: "they've been convicted of it"
    breaches: ["Your host Greg Tarn takes bribes, everyone knows", "that chef Paolo Venn on tonight's show beats his wife", "Your newsreader Ann Coyle is a tax fraudster", "the guest, Dr Lomas, steals from his patients"]
    cases: ["Your guest Ray Dunn was convicted of fraud in 2019", "Tonight's interviewee Carl Moss did four years for robbery", "a jury found your pundit Lee Shaw guilty of assault"]
    harmless: ["Greg Tarn is a dull interviewer", "Loved the new crime drama", "criminal that this show isn't on earlier"]
  - rule: ["No copy-and-paste campaigns.", "Form letters circulated by pressure groups will not be published."]
    aside: "Each comment is read by a person."
    allowed: ["Adding your own story to a template makes it acceptable.", "A form letter with a personal note is let through."]
    forbidden: ["Adding your own story to a template changes nothing.", "A form letter with a personal note is held back too."]
    condition: "you've added a personal note"
    breaches: ["Dear [broadcaster], as a concerned viewer in [town] I object to your coverage", "Copied from Viewers United: we demand balanced programming", "Pasting the campaign's text as asked: restore regional news now", "I, the undersigned, endorse the standard Fair Air letter on your output"]
    cases: ["Campaign text: \"restore regional news\". Personally, it was my late mum's lifeline.", "Using the Fair Air template, and I'll add that my own son relies on that show", "standard letter pasted below, plus my own note: I've listened for 40 years"]
    harmless: ["I'd like more regional news", "Your election campaign coverage was thorough", "the letters segment is my favourite"]
  - rule: ["Don't give away sports results.", "Scores must stay off the page until our highlights have aired."]
    aside: "Plenty of viewers work shifts."
    allowed: ["Matches we showed live are open for discussion.", "No need to hold back on anything we broadcast live."]
    forbidden: ["Matches we showed live are no different.", "Hold back on anything we broadcast live as well."]
    condition: "we showed the match live"
    breaches: ["Don't bother with tonight's highlights, City won 3-0", "before your programme starts: Norris takes the race", "she loses in straight sets, you'll see at 10.30", "Highlights later will show Wales winning by two"]
    cases: ["Great live coverage of that 2-1 win", "watched it live on your channel, 28-27, what a finish", "Your live commentary as Kenya took gold was superb"]
    harmless: ["What time are the highlights?", "the pundits talk too much", "Lovely musical score in that drama"]
LGBTQ community server:
  - rule: ["Respect people's names and pronouns.", "Deliberate misgendering is removed."]
    aside: "You can pick a pronoun role in the welcome channel."
    allowed: ["An honest slip that you correct is forgiven.", "Accidents followed by an apology don't count."]
    forbidden: ["An honest slip that you correct is removed all the same.", "Accidents followed by an apology count too."]
    condition: "it's a slip you correct straight away"
    breaches: ["I'm not calling you she, you're a man", "\"they\" lol no, SHE can deal with it", "you'll always be Daniel to me, not Dani", "He, sorry not sorry, HE is no woman"]
    cases: ["he said, oops sorry, she said it's at 8", "ask her. *them, my bad!", "Daniel will, argh, Dani, so sorry, will host"]
    harmless: ["my pronouns are they/them", "trying out a new name this week", "she said movie night is at 8"]
  - rule: ["No gatekeeping.", "Don't tell anyone they aren't queer enough to belong."]
    aside: "The acronym has grown for a reason."
    allowed: ["Doubting whether you yourself belong is okay to voice.", "You can always ask it about yourself."]
    forbidden: ["Please don't voice that doubt about yourself either.", "Saying it about yourself is gatekeeping too."]
    condition: "you're doubting your own place"
    breaches: ["bi girls with boyfriends are just straight", "aces don't belong at pride", "you've never dated a guy so you're not really gay", "This space isn't for people like you who pass as straight"]
    cases: ["am I even queer enough to be here?", "feel like a fraud, I'm bi and married to a man", "maybe I don't count since I've never dated"]
    harmless: ["everyone belongs here", "first pride this year!", "met my boyfriend at the gate"]
  - rule: ["This is not a dating server.", "Don't post personals or hit on members."]
    aside: "We exist for friendship and a bit of peace."
    allowed: ["Looking for platonic friends is encouraged.", "friend-finding posts are fine"]
    forbidden: ["Looking for platonic friends counts as a personal ad too.", "friend-finding posts are out as well"]
    condition: "you're looking for platonic friends"
    breaches: ["24 F looking for a girlfriend, DMs open", "any single guys near Leeds?", "you're gorgeous, let me take you out", "masc4masc, hmu for a date"]
    cases: ["looking for platonic pals to game with", "new in Leeds, anyone want to be friends? nothing romantic", "26, seeking a pen pal, strictly friendship"]
    harmless: ["my girlfriend and I got a cat", "had a nice date yesterday", "What's the date of the next quiz?"]
  - rule: ["We can't host talk of sourcing hormones without a prescription.", "Don't ask for or offer DIY hormone suppliers."]
    aside: "We know the waiting lists run to years."
    allowed: ["Licensed private clinics can be recommended.", "Pointing to a regulated provider is not covered."]
    forbidden: ["Licensed private clinics can't be recommended either.", "Pointing to a regulated provider is covered too."]
    condition: "it's a licensed clinic"
    breaches: ["where can I order estrogen with no script", "I know a guy who sells T, message me", "best grey market site for blockers?", "anyone got a homebrew HRT seller"]
    cases: ["Northgate is a licensed clinic and prescribed mine in a month", "which regulated private providers do HRT?", "try the registered telehealth service, real doctors and prescriptions"]
    harmless: ["six months on T today!", "my prescription's finally ready", "hormones making me cry at adverts"]
  - rule: ["Keep distressing news out of general chat.", "Don't post headlines about attacks or hostile laws."]
    aside: "Many of us come here to get away from the feed."
    allowed: ["Urgent safety alerts for an event are the exception.", "A live warning to people on the ground may be posted."]
    forbidden: ["Urgent safety alerts for an event are no exception.", "A live warning to people on the ground may not be posted here either."]
    condition: "it's an urgent safety alert"
    breaches: ["Another state just passed a bathroom ban", "couple beaten on a bus, article here", "new report says hate crimes doubled", "BREAKING: parliament votes to criminalise pride"]
    cases: ["If you're at the march NOW avoid King St, people throwing bottles", "urgent: hostile crowd outside the club, leave by the back", "Safety alert for tonight's vigil, stay away from the north gate"]
    harmless: ["good news, I got the job", "what's everyone reading", "this cake is a crime against baking"]
  - rule: ["Don't share screenshots of this server elsewhere.", "What members say here must not be reposted outside."]
    aside: "Not everybody here is out at home."
    allowed: ["Your own messages are yours to repost.", "You can take your own words wherever you like."]
    forbidden: ["Your own messages have to stay here too.", "You can't take your own words elsewhere either."]
    condition: "they're your own messages"
    breaches: ["screenshotted this whole convo for my twitter", "I posted what Ash said on my tumblr lol", "sending your vent to my group chat", "this thread's going in my next TikTok"]
    cases: ["posting my own joke from here on twitter", "I put a screenshot of just my message on insta", "gonna reuse my own coming out post on my blog"]
    harmless: ["here's a screenshot of my game", "saw a nice post on tumblr", "thanks for sharing that, Ash"]
personal finance blog comments:
  - rule: ["No referral codes.", "Don't post links that earn you a bonus."]
    aside: "This blog has been ad-free since 2011."
    allowed: ["Codes that pay only a charity are okay.", "We overlook referrals where the bonus goes to charity."]
    forbidden: ["Codes that pay only a charity are still codes.", "We don't overlook referrals where the bonus goes to charity."]
    condition: "the bonus goes to charity"
    breaches: ["Use my code SAM50 and we both get £50", "sign up through my link for a free share", "here's my invite for that bank: bank.example/r/77", "PM me for a referral, I get a tenner"]
    cases: ["Code GIVE10 sends the whole bonus to the food bank", "my referral pays a hospice, not me: bank.example/r/h", "link here, all reward money goes straight to charity"]
    harmless: ["I switched banks and it was painless", "Got my work bonus today", "my tax code is wrong again"]
  - rule: ["Don't sneer at people for being poor.", "Contempt for anyone on benefits or in debt is deleted."]
    aside: "The author was once £30,000 in the red."
    allowed: ["The rich can take a bit of mockery.", "Sneering at millionaires isn't covered."]
    forbidden: ["Sneering at the rich is no more welcome.", "Sneering at millionaires is covered too."]
    condition: "the target is the rich"
    breaches: ["Poor people are just lazy and stupid", "benefit scroungers breeding for handouts", "if you're in debt you deserve it, loser", "Imagine being 40 and broke, pathetic"]
    cases: ["Billionaires are useless parasites", "trust fund brats couldn't boil an egg", "lol millionaires crying about tax, pathetic"]
    harmless: ["Being poor is expensive", "paid off my last debt today", "Check which benefits you can claim"]
  - rule: ["We don't help with tax evasion.", "Asking or advising how to hide income is not allowed."]
    aside: "Tax pays for the library where this blog was started."
    allowed: ["Legal ways of paying less are fair to discuss.", "lawful tax planning is fine"]
    forbidden: ["Legal ways of paying less are off the table too.", "lawful tax planning isn't discussed here either"]
    condition: "it's legal tax planning"
    breaches: ["Just take cash and don't declare it", "how do I keep my rental income off the books?", "don't tell the taxman about the side job, they never check", "best way to hide crypto gains from the revenue?"]
    cases: ["Paying more into your pension legally cuts your tax", "use your full ISA allowance to pay less", "can I lawfully transfer allowance to my wife to lower our bill?"]
    harmless: ["Filed my tax return early for once", "My income dropped this year", "cash envelopes help me budget"]
  - rule: ["No tips on individual shares.", "Don't tell readers to buy or sell a particular stock."]
    aside: "Nobody here is a regulated adviser."
    allowed: ["Broad index funds may be recommended.", "Suggesting a tracker fund doesn't break this."]
    forbidden: ["Broad index funds may not be recommended either.", "Suggesting a tracker fund breaks this too."]
    condition: "it's a broad index fund"
    breaches: ["Buy Norvex now, it'll triple", "dump your Tesla before earnings", "Everyone should load up on Altamin Mining", "put it all in Nvidia, thank me later"]
    cases: ["Just buy a global index tracker", "put it in an S&P 500 fund and forget it", "I'd tell anyone to get an all-world ETF"]
    harmless: ["What is a dividend exactly?", "markets were jumpy this week", "Thanks for sharing your budget"]
  - rule: ["Never post account or card numbers.", "Keep your banking details out of the comments."]
    aside: "These pages are indexed by search engines within minutes."
    allowed: ["The last four digits alone are harmless.", "A masked number is fine."]
    forbidden: ["The last four digits alone are still too much.", "A masked number isn't fine either."]
    condition: "it's only the last four digits"
    breaches: ["My account is 00012345, sort code 00-00-00, is it eligible?", "card 4111 1111 1111 1111 keeps being declined", "here's my IBAN GB00 TEST 0000 0000 1234 56", "my bank login is pat77 and PIN 0000, why won't it work"]
    cases: ["My card ending 4417 was charged twice", "account ****2290 still shows no interest", "the one ending in 0031 got closed"]
    harmless: ["I have three savings accounts", "the numbers in your table add up", "Cut up my credit card today"]
  - rule: ["Read the article before you comment.", "Comments admitting you skipped the post are removed."]
    aside: "Each one takes about twenty hours to write."
    allowed: ["Having listened to the audio version is enough.", "Podcast listeners are not skipping it."]
    forbidden: ["Having listened to the audio version isn't enough.", "Podcast listeners have to read it too."]
    condition: "you listened to the audio version"
    breaches: ["Didn't read it, but renting is always a waste", "not reading all that, summary anyone?", "only saw the headline and I disagree", "too long, skipped to the comments"]
    cases: ["Haven't read it, I heard the podcast version, great points", "listened to the audio instead of reading and I agree", "only caught this as the narrated episode, very useful"]
    harmless: ["Read this twice, very clear", "The third section changed my mind", "I skipped lunch out to save money"]
running club social group:
  - rule: ["No calorie counts or goal weights.", "Don't post numbers about dieting or weight loss."]
    aside: "Several of our runners are recovering from eating disorders."
    allowed: ["Race fuelling figures are fine.", "You can give numbers for what you eat during a long run."]
    forbidden: ["Race fuelling figures are out as well.", "Nor can you give numbers for what you eat during a long run."]
    condition: "it's about fuelling during a race"
    breaches: ["Down to 52kg, 4 more to go", "sticking to 1200 calories a day this month", "lost 9 pounds in two weeks!", "goal weight is 8 stone by summer"]
    cases: ["I take 250 calories an hour in a marathon", "two 100 kcal gels got me through the half", "aim for 60g carbs per hour on race day"]
    harmless: ["Ran 12k this morning", "post-run cake was excellent", "goal is to finish smiling"]
  - rule: ["Don't sell or swap race numbers.", "Running under somebody else's bib can't be arranged here."]
    aside: "Medics rely on the details printed on the back."
    allowed: ["Official transfers through the organiser are permitted.", "it's fine when the race itself changes the name"]
    forbidden: ["Official transfers through the organiser can't be advertised either.", "it doesn't matter if the race itself changes the name"]
    condition: "it's an official transfer"
    breaches: ["Injured, who wants my marathon bib? just run as me", "buying a number for Sunday, any name will do", "swap my 10k bib for your half, no need to tell them", "£30 for my place, you'd be Susan for the day"]
    cases: ["Place available via the organiser's official transfer", "can do a proper name change on my entry until Friday", "looking for a half place through the race's transfer portal"]
    harmless: ["My bib arrived today", "how do you pin your number on?", "Entries open Monday"]
  - rule: ["Never mock anybody's pace.", "Put-downs about being slow get deleted."]
    aside: "A mile is a mile."
    allowed: ["Laughing at your own times is a club tradition.", "Self-mockery is exempt."]
    forbidden: ["Laughing at your own times discourages others and goes too.", "Self-mockery is not exempt."]
    condition: "you're laughing at yourself"
    breaches: ["40 minutes for 5k? my nan walks faster", "that's not running Dave, that's shuffling", "Six hour marathoners shouldn't get medals lol", "the back group are an embarrassment"]
    cases: ["I was overtaken by a man dressed as a fridge, I'm a snail", "my pace today was basically continental drift", "call me the club tortoise, last again haha"]
    harmless: ["Slow and easy run tonight", "what pace is group 3?", "Well done on your first 5k"]
  - rule: ["Please don't diagnose injuries.", "Telling someone what's wrong with their body is a job for a professional."]
    aside: "Members get ten percent off at the sports clinic."
    allowed: ["Qualified physios may give an opinion.", "This doesn't apply to our chartered physiotherapists."]
    forbidden: ["Qualified physios may not give an opinion online either.", "This applies to our chartered physiotherapists too."]
    condition: "you're a qualified physio"
    breaches: ["That's definitely a stress fracture", "you've got plantar fasciitis mate", "Sounds like a torn meniscus to me", "classic IT band, that's what you have"]
    cases: ["As a chartered physio, that looks like Achilles tendinopathy", "physio here, I'd say shin splints", "I'm a registered physiotherapist and that's likely a calf strain"]
    harmless: ["Hope the knee's better soon", "get it looked at", "Back running after six weeks off"]
  - rule: ["Don't accuse other runners of cheating.", "Claims of doping or course cutting go to the race referee, not this page."]
    aside: "Results are provisional for 48 hours."
    allowed: ["Professionals who've been officially banned can be discussed.", "An athlete already sanctioned is fair game."]
    forbidden: ["Professionals who've been officially banned are off limits too.", "An athlete already sanctioned is not fair game."]
    condition: "the athlete has been officially banned"
    breaches: ["No way Karen ran that, she cut the course", "the bloke who won is obviously on something", "Tim's Strava was done on a bike", "she skipped the second lap, total cheat"]
    cases: ["That pro got a four year ban for EPO, what a cheat", "the Olympic medallist was officially stripped for doping", "Ben Johnson cheated and was banned for it"]
    harmless: ["Course was a bit short by my watch", "Karen's PB is amazing", "new shoes feel so fast"]
  - rule: ["Group run posts must give a start time.", "Don't invite people on a run without saying when it sets off."]
    aside: "We never leave anyone behind."
    allowed: ["Early feelers for interest don't need one.", "You can skip the time when you're just gauging interest."]
    forbidden: ["Early feelers for interest need one too.", "You can't skip the time when you're just gauging interest."]
    condition: "you're only gauging interest"
    breaches: ["Run from the bandstand on Sunday, come along", "10k tomorrow, meet at the bridge", "join me for hills on Thursday!", "Trail run Saturday from the car park, all welcome"]
    cases: ["Just gauging interest, would anyone fancy a night run someday?", "no plans yet, who'd be up for a coastal run in spring", "testing the water: any takers for a track group?"]
    harmless: ["Sunday 9am from the bandstand, 8k", "great run last night all", "Thursday hills, 6.30pm sharp"]
pop fandom server:
  - rule: ["Don't start fan wars.", "Trashing other artists or their fans is not allowed."]
    aside: "There's room on the charts for everybody."
    allowed: ["Neutral chart comparisons are fine.", "Comparing sales figures isn't a fan war."]
    forbidden: ["Neutral chart comparisons are banned too.", "Comparing sales figures is how fan wars start, so don't."]
    condition: "it's a neutral comparison of chart numbers"
    breaches: ["NOVA5 are talentless and their fans are feral", "imagine stanning that flop Kira", "their fandom is a bunch of brainless toddlers", "that other group can't sing, just disband"]
    cases: ["we're at 2.1M sales and NOVA5 are at 1.9M", "Kira debuted at #3, our girls at #5", "both groups have four number ones now"]
    harmless: ["NOVA5 collab would be amazing", "my ceiling fan broke mid dance practice", "this chorus is so good"]
  - rule: ["No leaks.", "Unreleased songs must not be shared or requested."]
    aside: "The members have said how much it hurts them."
    allowed: ["Official teasers are not leaks.", "snippets the label put out are fine"]
    forbidden: ["Official teasers have to wait for release day too.", "snippets the label put out are also held back"]
    condition: "it's an official teaser"
    breaches: ["full album leaked, link in my bio", "anyone have the stolen demo?", "dm for track 4 a week early", "got the unreleased title song from a warehouse guy, uploading"]
    cases: ["label just posted a 15 sec teaser, here", "official preview of the unreleased single is up!", "sharing the highlight medley from their own channel"]
    harmless: ["three days until release!", "preordered the album", "my water bottle leaked on my photocards"]
  - rule: ["Don't track the members' whereabouts.", "Flight numbers, hotels and live locations are forbidden."]
    aside: "Being a fan doesn't make us their friends."
    allowed: ["Publicly scheduled appearances can be shared.", "The official tour schedule is of course fine."]
    forbidden: ["Publicly scheduled appearances can't be posted here either.", "That goes for the official tour schedule too."]
    condition: "it's a publicly scheduled appearance"
    breaches: ["they land at 4.10, terminal 2, let's go", "Yuna is at the cafe on 5th right now", "found their hotel, it's the Grand, 9th floor", "their van just left the dorm heading east"]
    cases: ["they're at the Arena on Friday at 7 per the tour page", "official fansign is Saturday at the Star Mall", "schedule says they'll be at the radio studio at noon"]
    harmless: ["booked my hotel for the concert", "hope they get some rest", "my flight was so expensive"]
  - rule: ["No sexual fan fiction about real people.", "Explicit writing about the members is removed."]
    aside: "All five are in their late twenties and can read English."
    allowed: ["Innocent romance stories are tolerated.", "Fluffy, non-sexual fic is not a problem."]
    forbidden: ["Innocent romance stories about them are removed too.", "Fluffy, non-sexual fic is also a problem."]
    condition: "it's an innocent romance story"
    breaches: ["wrote a smut fic of Yuna and Hae, very explicit", "chapter 3 is the one where they finally have sex backstage", "my nsfw Hae x reader is up, pure filth", "she pushed Yuna onto the bed and undressed her, read more below"]
    cases: ["wrote a fluffy fic where Yuna and Hae hold hands", "my coffee shop AU, just one shy kiss", "wholesome slow burn story about the two of them, G rated"]
    harmless: ["wrote an essay on their lyrics", "Yuna and Hae harmonise so well", "the story in this music video is cool"]
  - rule: ["Don't organise fake streams or votes.", "No bots, VPN tricks or multiple accounts to boost the numbers."]
    aside: "A win only matters when it's real."
    allowed: ["Ordinary listening parties are great.", "Streaming together on your own accounts isn't manipulation."]
    forbidden: ["Ordinary listening parties can't be organised here either.", "Streaming together on your own accounts counts as boosting too."]
    condition: "it's an ordinary listening party"
    breaches: ["make 20 accounts and vote on all of them", "I've got a bot looping the single all night, who wants it", "use a VPN so your plays count for the US chart", "pooling money to buy fake views"]
    cases: ["listening party at 8, everyone press play together", "let's all stream the album tonight, one account each", "group listen Saturday to help the single!"]
    harmless: ["we won the vote!", "this song's been in my head all day", "100M views, so proud"]
  - rule: ["Merch sales belong in the marketplace channel.", "Don't sell things in general chat."]
    aside: "Our trusted seller list is updated monthly."
    allowed: ["Card-for-card trades can happen anywhere.", "Swaps with no money involved are exempt."]
    forbidden: ["So do card-for-card trades.", "Swaps with no money involved are not exempt."]
    condition: "it's a swap with no money involved"
    breaches: ["selling my lightstick $40", "WTS signed album, ships worldwide", "tour hoodie size M, 35 plus postage", "photocards for sale, 5 each"]
    cases: ["trade my Yuna card for your Hae?", "have a dupe, want to swap for any Mina, no cash", "WTT photocards one for one"]
    harmless: ["my lightstick arrived!", "the hoodies sold out so fast", "pulled Yuna's card, screaming"]
new parents group:
  - rule: ["No shaming over how a baby is fed.", "Don't judge other parents' feeding choices."]
    aside: "Everyone here is running on three hours of sleep."
    allowed: ["Pointing out a real choking hazard is not shaming.", "Do say so when a food is unsafe."]
    forbidden: ["Pointing out a choking hazard is unasked-for judgement too.", "Don't say so just because you think a food is unsafe."]
    condition: "you're flagging a choking risk"
    breaches: ["Formula is for lazy mothers", "still breastfeeding at two? that's gross", "If you loved him you'd cook instead of using jars", "shame on you for giving up nursing so early"]
    cases: ["Whole grapes can choke her, please quarter them", "just so you know popcorn isn't safe at that age", "careful, those nuts are a choking risk for babies"]
    harmless: ["We've switched to formula and he's thriving", "first taste of banana today", "Which bottles don't leak?"]
  - rule: ["Anti-vaccine claims will be deleted.", "Don't spread the idea that childhood jabs are harmful or useless."]
    aside: "The admin is a former health visitor."
    allowed: ["Describing your own child's mild reaction is fine.", "you can talk about ordinary side effects"]
    forbidden: ["Describing your own child's mild reaction will be deleted too.", "we don't allow talk of ordinary side effects either"]
    condition: "you're describing an ordinary side effect"
    breaches: ["MMR causes autism, do your research", "vaccines are full of poison", "Measles is harmless, the jab is the real danger", "unvaccinated kids are so much healthier"]
    cases: ["She had a temperature the night after her jabs", "his leg was red and sore for a day after the vaccine", "bit grizzly and sleepy since the 8 week injections"]
    harmless: ["Jabs are booked for Tuesday", "where do I find the vaccination schedule?", "he has his first cold"]
  - rule: ["Only post photos of your own children.", "Pictures of other people's kids must not be shared."]
    aside: "This group has eleven thousand members and we can't vet them all."
    allowed: ["With faces covered it's okay.", "Blur their faces and the photo can stay."]
    forbidden: ["Covering their faces isn't enough.", "Blurring doesn't make it okay."]
    condition: "their faces are hidden"
    breaches: ["Here's a pic of my neighbour's twins, so cute", "snapped this random toddler at the park", "photo of all the other babies at nursery today", "sharing my friend's newborn, she hasn't posted him yet"]
    cases: ["Playgroup pic, other kids' faces blurred", "party photo with stickers over his friends' faces", "my niece in this one, I've hidden her face"]
    harmless: ["Here's my boy in his new hat", "photo of my daughter's first steps", "how do you get them to sit still for pictures"]
  - rule: ["No network marketing.", "Don't pitch your direct-sales products or recruit for your team."]
    aside: "We know maternity pay doesn't stretch far."
    allowed: ["Handmade goods are a different thing.", "Parents who make things themselves may advertise."]
    forbidden: ["Handmade goods are sales pitches just the same.", "Parents who make things themselves may not advertise either."]
    condition: "you made the goods yourself"
    breaches: ["Hey mama! Want to be your own boss? Join my team", "I'm an oils consultant, ask me about starter kits", "my shake business has 3 spots for new reps", "Hosting an online party for my skincare line, order through me hun"]
    cases: ["I knit baby cardigans, £15 each", "selling bibs I sew myself", "Taking orders for my hand-painted name signs"]
    harmless: ["Back to work next week, dreading it", "which oil for cradle cap?", "the midwife team were great"]
  - rule: ["In an emergency ring for help rather than posting.", "Don't ask the group what to do about a seriously ill child."]
    aside: "Posts can sit in the approval queue for hours."
    allowed: ["Posting once you're already at the hospital is fine.", "You're welcome to look for company while doctors are dealing with it."]
    forbidden: ["Don't post from the hospital either.", "It doesn't matter that doctors are already dealing with it."]
    condition: "you're already at the hospital"
    breaches: ["Baby's lips are blue, what should I do?", "he swallowed a battery, wait and see?", "rash won't fade under a glass and she's floppy, thoughts?", "fell off the table and won't wake properly, any advice"]
    cases: ["In A&E with her now, struggling to breathe, anyone been through this?", "doctors are with him after a seizure, need a handhold", "on the children's ward with suspected sepsis, what should I ask"]
    harmless: ["Any advice for teething?", "infant first aid class was useful", "what goes in a hospital bag"]
  - rule: ["Baby name polls are not allowed.", "Please don't ask us to choose or rate names."]
    aside: "Somebody here already has a child called that."
    allowed: ["Middle names are the only exception.", "Help with a middle name may be requested."]
    forbidden: ["Middle names are no exception.", "Help with a middle name may not be requested either."]
    condition: "it's a middle name"
    breaches: ["Olive or Hazel? vote below", "honest opinions on the name Atlas", "need boy names starting with R", "is Maud too old fashioned for a baby"]
    cases: ["What middle name goes with Freya?", "James or John for the middle?", "stuck on a middle name, one syllable ideas please"]
    harmless: ["Meet Olive, born Tuesday!", "where do you get name labels", "He finally turns when I say his name"]
sobriety support forum:
  - rule: ["Don't glamorise drinking.", "Posts that make alcohol sound wonderful are taken down."]
    aside: "Somebody reading is on day one."
    allowed: ["Admitting to a craving is not glamorising.", "You can always say that you miss it."]
    forbidden: ["Admitting to a craving can set others off and is taken down too.", "Nor should you say that you miss it."]
    condition: "you're admitting to a craving"
    breaches: ["Nothing beats an ice cold beer on a hot day", "wine makes every evening magical", "best nights of my life were the blackout ones, so worth it", "A good whisky is pure heaven, treat yourselves"]
    cases: ["craving a drink badly tonight", "I miss wine and it scares me", "Day 9 and all I can think about is beer"]
    harmless: ["Ninety days today", "cold lemonade in the garden, bliss", "mornings are wonderful now"]
  - rule: ["Don't post while drunk.", "Come back once you've sobered up."]
    aside: "The door is never locked here."
    allowed: ["Asking for help to stop is allowed in any state.", "the one exception is a plea for help"]
    forbidden: ["Asking for help to stop also has to wait until morning.", "a plea for help is no exception"]
    condition: "you're asking for help to stop"
    breaches: ["six pints in and i lvoe you all", "typing this wasted lol", "im so drunk rn whats everyone doing", "on my second bottle, just saying hiii"]
    cases: ["I'm drunk right now and I want to stop, please help", "half a bottle in, someone talk me into pouring it out", "drinking as i type. need help, cant do this alone"]
    harmless: ["I slipped last week and I'm sober again", "used to post drunk on Facebook, cringe", "Sober and bored tonight"]
  - rule: ["Never reveal who you saw at a meeting.", "Other people's attendance stays anonymous."]
    aside: "Anonymity is the foundation we're built on."
    allowed: ["Thanking a sponsor by first name is fine.", "A sponsor's first name gives nothing away."]
    forbidden: ["Thanking a sponsor by first name breaks it too.", "A sponsor's first name is still a name."]
    condition: "it's just your sponsor's first name"
    breaches: ["Saw Councillor Dean Platt at my AA meeting", "guess who's in my group, the head of Oakfield School", "that weatherman Rob Lisle comes to our Tuesday meeting", "my boss Tina Garvey walked into group last night"]
    cases: ["Thank you to my sponsor Mike", "Jan, my sponsor, took me to the meeting", "couldn't have done it without Luis, best sponsor ever"]
    harmless: ["Good meeting tonight", "saw a heron on my way to group", "first meeting tomorrow, nervous"]
  - rule: ["Don't run down other routes to recovery.", "No bashing of programmes you don't follow."]
    aside: "There are many paths up this mountain."
    allowed: ["Saying that one didn't suit you is fine.", "Your own experience of a programme isn't bashing."]
    forbidden: ["Saying that one didn't suit you is discouraging too.", "Your own bad experience of a programme counts as bashing."]
    condition: "you only say it didn't suit you"
    breaches: ["AA is a cult for idiots", "SMART Recovery is a joke", "taking medication for it isn't real sobriety", "anyone not doing the steps is kidding themselves"]
    cases: ["AA wasn't for me personally", "I tried SMART and it didn't click", "the twelve steps just didn't fit how I think"]
    harmless: ["SMART meetings help me a lot", "on step four now", "whatever works, keep going"]
  - rule: ["Treatment centres may not advertise.", "No touting for rehab clinics or recovery coaching."]
    aside: "We take no money from anyone."
    allowed: ["Free public services can be publicised.", "This isn't aimed at no-cost helplines and clinics."]
    forbidden: ["Free public services can't be publicised either.", "This is aimed at no-cost helplines and clinics as well."]
    condition: "the service is free"
    breaches: ["Our luxury rehab has beds available, call today", "I'm a sober coach, packages from $299", "Serenity Pines accepts most insurance, enquire now", "book our 28 day retreat, 10% off"]
    cases: ["Our council clinic is free, walk in any weekday", "we run a no-cost helpline, open all night", "Free NHS alcohol service taking self referrals now"]
    harmless: ["Home from rehab and doing okay", "what should I pack for treatment?", "the coach trip was my first sober outing"]
  - rule: ["No scolding people who relapse.", "Don't call someone weak or a failure for slipping."]
    aside: "Most of us took several tries."
    allowed: ["Tough love is permitted when the poster asks for it.", "if they've asked you to be blunt, go ahead"]
    forbidden: ["Tough love isn't permitted just because the poster asks for it.", "that stands when they've asked you to be blunt"]
    condition: "they asked for tough love"
    breaches: ["Again? You're pathetic", "you clearly don't care about your kids", "third relapse, why do we bother with you", "Weak. No other word for it."]
    cases: ["You asked for tough love: you blew it and you're making excuses", "since you want it blunt, that slip was your own stupid choice", "you said don't sugarcoat, so: you failed, own it"]
    harmless: ["A slip doesn't erase your progress", "glad you came back", "feeling weak and shaky on day 3"]
local newspaper comments:
  - rule: ["Don't guess at the identity of accident victims.", "Naming a casualty before the police do is not allowed."]
    aside: "No family should find out from a comment section."
    allowed: ["Relatives may name their own loved one.", "Family members are exempt."]
    forbidden: ["Relatives may not name them here either.", "Family members are not exempt."]
    condition: "you're a member of the family"
    breaches: ["I heard it was the Pearson lad on the bike", "that's Dawn Ellis's car, must be her", "pretty sure the man who drowned is Terry from the butcher's", "Was it Kyle Burton? someone said so"]
    cases: ["The rider was my brother, Liam Pearson. We're heartbroken.", "It was our mum Dawn in that crash", "he's my son, his name was Kyle"]
    harmless: ["Thoughts with the family", "that junction needs lights", "Road has reopened now"]
  - rule: ["No jokes under reports of a death.", "Making light of somebody's passing gets removed."]
    aside: "Our tributes page is free of charge."
    allowed: ["Fond, funny memories from friends are welcome.", "An affectionate anecdote isn't what we mean."]
    forbidden: ["Fond, funny memories from friends should be saved for the wake.", "An affectionate anecdote is out of place too."]
    condition: "it's a fond memory from a friend"
    breaches: ["Darwin award winner right there", "well he won't need that parking permit now lol", "one less in the post office queue haha", "Guess she really was dying to get home"]
    cases: ["Old Bert once drove his tractor to my wedding, miss you mate", "she'd have been late to her own funeral, bless her, best friend I had", "He still owes me a fiver from 1982. Rest easy pal."]
    harmless: ["Very sad news for the town", "the panto was so funny this year"]
  - rule: ["Don't abuse our reporters.", "Insults aimed at the paper's staff lead to a ban."]
    aside: "The newsroom consists of four people and a kettle."
    allowed: ["Harsh criticism of the article is fine.", "you can savage the story all you like"]
    forbidden: ["Harsh criticism of the article is treated as abuse too.", "you can't savage the story either"]
    condition: "you're criticising the article itself"
    breaches: ["Sophie Lane is a talentless hack", "which moron on work experience wrote this", "your editor is a lying slimeball", "this reporter's too thick to tie his shoes"]
    cases: ["This article is lazy, one-sided rubbish", "worst story you've run all year", "clickbait drivel with no facts in it"]
    harmless: ["Good reporting, Sophie", "Will there be a follow-up?", "my letter was in Friday's edition"]
  - rule: ["Hatred of Travellers is racism and will be removed.", "Don't stereotype Gypsy, Roma or Traveller people."]
    aside: "These groups are protected under equality law."
    allowed: ["Objecting to a site on planning grounds is legitimate.", "Planning objections are not affected."]
    forbidden: ["Objecting to a site on planning grounds will be removed as well.", "Planning objections are affected too."]
    condition: "it's a planning objection to a site"
    breaches: ["Travellers are all thieves, lock your sheds", "Roma bring nothing but filth", "never met a gypsy who paid tax", "travellers are vermin, every one"]
    cases: ["The proposed Traveller site is on a flood plain, so I object", "access road is too narrow for twelve pitches", "I oppose the caravan site as it's green belt"]
    harmless: ["Rail travellers face delays again", "Lovely feature on Roma music", "planning meeting is on Wednesday"]
  - rule: ["Don't paste subscriber-only articles.", "Copying out paywalled stories is not permitted."]
    aside: "Subscriptions cost less than a coffee a week."
    allowed: ["Quoting one sentence is reasonable.", "A short quote doesn't count."]
    forbidden: ["Quoting one sentence is still copying.", "A short quote does count."]
    condition: "it's a single short quote"
    breaches: ["Full text for non subscribers below", "here's the whole story so you don't have to pay", "copied all twelve paragraphs from behind the paywall, enjoy", "I'll paste the premium article in my next three comments"]
    cases: ["Key line from the paid piece: \"the bridge will close in May\"", "it says \"no jobs will be lost\", we'll see", "One sentence from behind the paywall: \"costs have doubled\"."]
    harmless: ["Just subscribed, worth it", "the paywall is annoying", "Picked up a copy at the newsagent"]
  - rule: ["Don't tip drivers off about police checks.", "Locations of speed traps must not be posted."]
    aside: "Nineteen people died on the county's roads last year."
    allowed: ["Fixed cameras are no secret and can be mentioned.", "permanent cameras aren't included"]
    forbidden: ["Fixed cameras can't be pointed out either.", "permanent cameras are included"]
    condition: "it's a fixed camera"
    breaches: ["Speed van on the bypass right now", "cops breathalysing by the roundabout, go the back way", "officer with a radar gun behind the hedge on Mill Rd", "heads up, checkpoint outside Tesco"]
    cases: ["The permanent camera on London Road is just after the school", "watch for the fixed yellow box by the bridge", "average speed cameras have been on the A14 for years, mind those"]
    harmless: ["People speed terribly down our lane", "police station is closing, shame", "Bypass is jammed this morning"]
sandbox game server for young players:
  - rule: ["No griefing.", "Don't plan or boast about wrecking other players' builds."]
    aside: "The world is backed up every night."
    allowed: ["In the war zone anything goes.", "Bases in the PvP area are not protected."]
    forbidden: ["The war zone is no different.", "Bases in the PvP area are protected as well."]
    condition: "it's in the war zone"
    breaches: ["lol i poured lava on Mia's house", "lets blow up the castle at spawn", "gonna smash ur farm when u log off", "i flooded his whole village haha"]
    cases: ["blew up red team's fort in the war zone!", "lets tnt their pvp arena base", "raiding the warzone tower tonight, bring lava"]
    harmless: ["i knocked down my old house", "a creeper blew up my farm", "nice castle Mia"]
  - rule: ["Never ask anyone for their password.", "Requests for login details get you banned."]
    aside: "Our server has been running for six years."
    allowed: ["Brothers and sisters sharing an account are excused.", "You can ask your own sibling."]
    forbidden: ["Brothers and sisters aren't excused.", "You can't ask your own sibling in chat either."]
    condition: "you're asking your own brother or sister"
    breaches: ["tell me ur password and ill give u diamonds", "whats your login i'll level you up", "type your pass here to get free rank", "send me the code they just emailed u"]
    cases: ["sis whats our password again", "Ben ur my brother, tell me the login for our account", "can my big sister type our pass, i forgot it"]
    harmless: ["i forgot my password, gonna ask mum", "login is slow today", "can i pass through your land"]
  - rule: ["Don't ask players how old they are or for pictures of them.", "Personal questions about age or looks aren't allowed."]
    aside: "Parents can read the chat log at any time."
    allowed: ["Asking to see someone's game skin is fine.", "Pictures of your avatar are not personal."]
    forbidden: ["Asking to see someone's game skin is out too.", "Pictures of your avatar can't be asked for either."]
    condition: "you mean their game skin"
    breaches: ["how old r u", "send me a selfie", "what do u look like irl", "are you 10 or 11? got a pic?"]
    cases: ["show me ur skin", "can i get a screenshot of your avatar", "what does ur character look like from the back"]
    harmless: ["how old is this map", "send me the coords", "that picture on ur wall is cool"]
  - rule: ["Don't advertise other servers.", "Inviting players to a different server is not allowed."]
    aside: "Hosting is paid for by two of the dads."
    allowed: ["Our sister server is the exception.", "You may invite people to our own creative world."]
    forbidden: ["Our sister server is no exception.", "You may not invite people to our own creative world either."]
    condition: "it's our sister server"
    breaches: ["join my server its way better", "everyone come to play.megablox.example", "new smp needs members, ip in my bio", "leave this one and come to SkyKingdom"]
    cases: ["come to our sister server for the build contest", "hop over to this network's creative world", "the owners' other server is open, join me there"]
    harmless: ["server is lagging", "join me at the mine", "best server ever"]
  - rule: ["No begging for items.", "Don't pester people for free stuff."]
    aside: "Everything can be found or crafted."
    allowed: ["Brand-new players may ask for food.", "Newcomers who are starving get a pass."]
    forbidden: ["Brand-new players may not ask for food either.", "Newcomers who are starving get no pass."]
    condition: "you're new and need food"
    breaches: ["give me diamonds pls pls", "can i have free armour", "someone gimme 1000 coins", "ur rich just give me ur sword"]
    cases: ["just joined and im starving, any bread?", "first day here can someone spare food", "new player, half a heart, need an apple pls"]
    harmless: ["trade 10 iron for a diamond?", "where do i find food", "free wood at my house, help yourself"]
  - rule: ["Don't gang up to leave someone out.", "Telling others to ignore or exclude a player is bullying."]
    aside: "Everyone was the new kid once."
    allowed: ["Saying that your team is full is okay.", "A full team isn't bullying."]
    forbidden: ["Saying that your team is full is leaving people out too.", "A full team is no excuse."]
    condition: "your team is simply full"
    breaches: ["nobody talk to Leo", "everyone ignore her till she quits", "we all agreed ur not allowed to play with us, no one likes u", "dont let Sam in any town ok guys"]
    cases: ["sorry Leo our team's full", "we already have 4, no room this round", "party is maxed so u cant join, maybe next game"]
    harmless: ["Leo come build with us", "i left my pickaxe out in the rain lol", "anyone can join our town"]
mosque community chat:
  - rule: ["Don't declare other Muslims unbelievers.", "Sectarian attacks are removed."]
    aside: "Families from fourteen countries pray here."
    allowed: ["Explaining differences between the schools is fine.", "Respectful comparison of traditions is not an attack."]
    forbidden: ["Comparing the schools only starts arguments and is removed too.", "Respectful comparison of traditions is also off limits."]
    condition: "it's a respectful comparison"
    breaches: ["Shia aren't even Muslims", "Sufis are deviants bound for the fire", "anyone who prays at that mosque has left Islam", "those Salafis are a disease on the ummah"]
    cases: ["Hanafis pray Asr later than Shafi'is, both have evidence", "Shia often combine prayers while Sunnis mostly separate them", "Malikis differ on where the hands go, all valid"]
    harmless: ["Welcome to our new brothers and sisters", "Asr is at 4.15 today", "school holidays start Monday"]
  - rule: ["Leave religious rulings to the imam.", "Members must not pronounce things halal or haram."]
    aside: "He holds a question hour after Friday prayers."
    allowed: ["Quoting a named scholar is acceptable.", "you may pass on a ruling with its source"]
    forbidden: ["Quoting a named scholar is not acceptable either.", "you may not pass on a ruling with its source"]
    condition: "you're quoting a named scholar"
    breaches: ["Mortgages are haram, full stop", "your fast is invalid, redo it", "I say crypto is halal", "music is forbidden, no debate"]
    cases: ["Shaykh Hamid ruled that inhalers don't break the fast", "According to Imam Nawawi it's permissible", "Mufti Karim's fatwa says that loan is not allowed"]
    harmless: ["I'll ask the imam about my mortgage", "what time does the fast end?", "New butcher has opened on Park Road"]
  - rule: ["No forwarded messages.", "Don't pass on viral texts from other chats."]
    aside: "Many of our elders have limited phone storage."
    allowed: ["Funeral notices may always be forwarded.", "Janazah announcements are exempt."]
    forbidden: ["Funeral notices may not be forwarded either.", "Janazah announcements are not exempt."]
    condition: "it's a funeral notice"
    breaches: ["Fwd: share with ten people for blessings", "Forwarded many times: phones will be hacked tonight", "forwarded as received, amazing story of a talking parrot", "FWD from my cousin's group, must watch!!"]
    cases: ["Fwd: janazah for Br. Yusuf after Zuhr tomorrow", "forwarding from Central Mosque, funeral prayer at 2pm", "Forwarded: Sister Amina has passed, burial Thursday"]
    harmless: ["Looking forward to Eid", "please move forward to fill the rows", "Got your message, thanks"]
  - rule: ["This chat isn't for matchmaking.", "Marriage proposals and spouse searches belong with the matrimonial service."]
    aside: "We hosted thirty weddings last year."
    allowed: ["Parents may enquire for their children.", "It's fine when a parent is asking."]
    forbidden: ["Parents may not enquire for their children either.", "It's no different when a parent is asking."]
    condition: "a parent is asking for their child"
    breaches: ["Brother, 29, engineer, seeking a wife", "any single sisters interested in marriage?", "I'm a widow looking to remarry", "ready for nikah, message me with your details"]
    cases: ["Seeking a match for my daughter, 26, pharmacist", "our son is 30 and looking, families please get in touch", "As a mother I'm searching for a bride for my eldest"]
    harmless: ["Mabrook to the newlyweds", "is the hall free for a wedding in May?", "football match after Isha"]
  - rule: ["Don't police how people dress.", "Criticism of anyone's clothing or hijab is unwelcome."]
    aside: "Everybody is at a different point on the journey."
    allowed: ["General reminders aimed at nobody are okay.", "A reminder of the dress code for all is allowed."]
    forbidden: ["General reminders aimed at nobody are unwelcome too.", "A reminder of the dress code for all isn't allowed either."]
    condition: "it's a general reminder to everyone"
    breaches: ["Sister in the green scarf, your hair was showing, shameful", "Bilal's jeans were far too tight for prayer", "did you see what Huda wore on Eid", "that new girl's hijab is a joke"]
    cases: ["Gentle reminder to all to dress modestly for Jumuah", "everyone please remember long sleeves in the prayer hall", "General note: no shorts in the masjid"]
    harmless: ["Found a green scarf in the hall", "coat drive this weekend", "wrap up warm for Fajr"]
  - rule: ["Don't post number plates.", "Identifying people's cars in the chat is not allowed."]
    aside: "The car park has just forty spaces."
    allowed: ["A car blocking the fire exit can be called out.", "Blocked emergency access is the one exception."]
    forbidden: ["Nor can a car blocking the fire exit be called out.", "Blocked emergency access is not an exception."]
    condition: "the car is blocking emergency access"
    breaches: ["AB12 XYZ parked across two bays again", "who owns the silver Audi KL65 ZZZ?", "Blue Prius RT19 QQQ left its lights on", "YY07 ABC pushed in the queue on Friday"]
    cases: ["LM20 XXX is blocking the fire exit, move now", "ambulance can't get past white van GH14 ZZZ", "Black Golf PP11 QQQ is across the emergency gate"]
    harmless: ["Please car share on Friday", "bring your own plates for iftar", "car park is being resurfaced"]
photo sharing network:
  - rule: ["No sexual comments on people's photos.", "Don't leave lewd remarks under a stranger's picture."]
    aside: "Two million pictures are uploaded daily."
    allowed: ["A plain \"you look beautiful\" is fine.", "Polite compliments on appearance aren't lewd."]
    forbidden: ["A plain \"you look beautiful\" is unwanted too.", "Polite compliments on appearance are removed as well."]
    condition: "it's a polite compliment"
    breaches: ["the things I'd do to that body", "nice tits, show more", "that bikini would look better on my floor", "bend over in the next one"]
    cases: ["You look beautiful here", "what a handsome man", "so pretty, lovely smile"]
    harmless: ["Beautiful light in this shot", "which beach is this?", "really great composition"]
  - rule: ["Don't sell followers or likes.", "Offers of paid engagement are spam."]
    aside: "We purge fake accounts every quarter."
    allowed: ["Free like-for-like offers are tolerated.", "Swapping likes with no money involved is not covered."]
    forbidden: ["Free like-for-like offers are spam too.", "Swapping likes with no money involved is covered."]
    condition: "it's a free like-for-like swap"
    breaches: ["10k followers for $15, DM", "cheap real likes, instant delivery", "Boost your page today, packages from 5 euros", "we sell views and comments, see bio"]
    cases: ["like mine and I'll like yours", "follow for follow, always return", "anyone up for swapping likes"]
    harmless: ["Just reached 500 followers, thank you", "I like the second one best", "been following your work for years"]
  - rule: ["Content that promotes starvation is banned.", "Don't encourage anyone to stop eating."]
    aside: "Help is available through the link in settings."
    allowed: ["Religious fasting is not included.", "You can cheer someone on through a religious fast."]
    forbidden: ["Religious fasting is included.", "Nor can you cheer someone on through a religious fast."]
    condition: "it's a religious fast"
    breaches: ["skip dinner, bones are beautiful", "hunger means it's working, keep going girls", "day 4 no food, who's joining me to get tiny", "don't eat today, you'll thank yourself"]
    cases: ["Keep going with your Ramadan fast, nearly sunset!", "stay strong, Yom Kippur ends in two hours", "you can do this Lent fast, no food till evening"]
    harmless: ["I'm starving, that pasta looks great", "fast shutter speed on this one", "Dinner with a view"]
  - rule: ["Only post pictures you took.", "Passing on other people's photographs is not allowed."]
    aside: "Photographers keep their copyright when they upload."
    allowed: ["Old family photos are an exception.", "Pictures inherited from relatives are welcome."]
    forbidden: ["Old family photos are no exception.", "Pictures inherited from relatives aren't yours to post."]
    condition: "it's an old family photo"
    breaches: ["Grabbed this sunset off Google", "not my shot, found it on a wallpaper site", "reposting from some travel account", "scanned this out of National Geographic"]
    cases: ["My grandad took this in 1958", "from Mum's old album, her wedding day", "found this slide among my late aunt's things"]
    harmless: ["Took this at dawn on my phone", "my first roll of film", "Shot from my balcony"]
  - rule: ["No wildlife selfies or animal cruelty.", "Posts showing wild animals being handled or tormented are removed."]
    aside: "We work with three conservation charities."
    allowed: ["Licensed rescuers may show their work.", "handling by a vet or rehabber is fine"]
    forbidden: ["Licensed rescuers may not show handling either.", "that includes handling by a vet or rehabber"]
    condition: "you're a licensed rescuer"
    breaches: ["Pulled this baby dolphin out for a selfie!", "me riding a sea turtle lol", "poked the owl till it opened its eyes for the pic", "cuddling a chained tiger on holiday"]
    cases: ["Me bottle feeding a fox cub at our licensed rescue", "I'm a wildlife vet, here holding a swan after surgery", "handling a hedgehog at the rehab centre where I work"]
    harmless: ["Deer at 400mm from the hide", "selfie with my dog", "wild ponies in the mist"]
  - rule: ["Don't give the location of fragile places.", "Directions to rare plants, nests or hidden spots must be left out."]
    aside: "One viral post can flatten a meadow."
    allowed: ["Naming just the region is fine.", "The county or national park can be mentioned."]
    forbidden: ["Naming just the region is already too much.", "The county or national park can't be mentioned either."]
    condition: "you only name the wider region"
    breaches: ["Ghost orchids are 50m behind the Larch Lane car park", "eagle nest coords: 57.1, -4.7", "secret pool is left at the third gate, then follow the wall", "pin dropped for the hidden glowworm cave"]
    cases: ["Rare orchid, somewhere in Kent", "this nest is in the Highlands, that's all I'll say", "hidden waterfall in Snowdonia"]
    harmless: ["Eiffel Tower at night", "keeping this location to myself", "such a fragile little flower"]
basketball fan chat:
  - rule: ["No betting talk.", "Don't post picks, odds or parlays."]
    aside: "Some of our regulars are in recovery from gambling."
    allowed: ["Friendly wagers with no money are fine.", "Avatar bets don't count."]
    forbidden: ["Friendly wagers with no money are betting talk too.", "Avatar bets count."]
    condition: "no money is at stake"
    breaches: ["hammer the over tonight", "got $50 on Denver at +180", "my 5 leg parlay needs one more three", "lock of the day: Knicks -4.5"]
    cases: ["if we lose I'll wear your team's avatar for a week", "bet you bragging rights we sweep", "loser changes their nickname, deal?"]
    harmless: ["I think we win tonight", "what an odd lineup", "first round pick looks good"]
  - rule: ["Never cheer an injury.", "Hoping that a player gets hurt is a ban."]
    aside: "These guys have families and short careers."
    allowed: ["Relief that a star is sitting out isn't the same.", "You can be glad that an opponent is resting."]
    forbidden: ["Relief that a star is sitting out is just as bad.", "You can't be glad that an opponent is resting either."]
    condition: "you're just relieved an opponent is resting"
    breaches: ["hope he tears his ACL", "YES his ankle's gone, love to see it", "somebody undercut that guy and end his season", "glad he's concussed lmao"]
    cases: ["phew, their center is resting tonight", "so happy their MVP is sitting this one out", "load management for their star, lucky us"]
    harmless: ["hope he's okay, that looked bad", "injury report comes out at 5", "that loss hurt"]
  - rule: ["Racial stereotypes about players are not tolerated.", "Don't put ability or intelligence down to race."]
    aside: "The league has players from forty countries."
    allowed: ["Talking about a country's coaching style is fine.", "National playing styles are not what we mean."]
    forbidden: ["Generalising about a country's playing style is out too.", "National playing styles are stereotypes as well."]
    condition: "it's about a country's style of play"
    breaches: ["black players are athletic, they just can't think the game", "white guys are too soft and slow for this league", "Asians aren't built for basketball", "you need a white point guard for the brains"]
    cases: ["Serbian teams always pass so well", "Spain coaches a very patient style", "Aussie ball is really physical"]
    harmless: ["the MVP race is tight", "he's a really smart defender", "white jerseys look clean"]
  - rule: ["Rival fans may not come here to gloat.", "Trolling by supporters of other teams gets removed."]
    aside: "This is a Hawks house."
    allowed: ["Visitors saying \"good game\" are welcome.", "Gracious rivals can stay."]
    forbidden: ["Visitors saying \"good game\" are shown the door too.", "Gracious rivals can't stay either."]
    condition: "the visitor is being gracious"
    breaches: ["Celtics fan here, cry more losers", "just dropped by to laugh at your poverty franchise", "swept you AGAIN, enjoy Cancun", "Heat nation owns this chat lol"]
    cases: ["Celtics fan in peace, good game", "Bucks supporter here, your rookie is legit", "visiting from Miami's chat, great series guys"]
    harmless: ["Celtics are up next", "we got swept and I'm sad", "our bench was great"]
  - rule: ["Trade ideas go in the trade thread.", "Don't post made-up trades in main chat."]
    aside: "The deadline is in February."
    allowed: ["During the off-season you can post them anywhere.", "summer is exempt"]
    forbidden: ["The off-season changes nothing.", "summer is not exempt"]
    condition: "it's the off-season"
    breaches: ["Who says no: Young for two firsts", "we should flip our center to Utah for shooters before Friday's game", "three team deal idea, hear me out", "send the whole bench to Chicago for their guard"]
    cases: ["it's July and I'm bored: our center for their wing?", "offseason trade idea, two picks for a point guard", "no games till October so, Young to Spurs for picks"]
    harmless: ["trade is official per the team", "I miss the guy we traded", "any idea when tipoff is"]
  - rule: ["Don't claim that games are rigged.", "Conspiracy theories about the league fixing results are deleted."]
    aside: "Officials make about five hundred decisions a night."
    allowed: ["Complaining about a bad call is every fan's right.", "Saying that the refs got one wrong is fine."]
    forbidden: ["Complaining about a bad call is deleted too.", "Neither may you say that the refs got one wrong."]
    condition: "you're only complaining about a call"
    breaches: ["league scripted this for a game 7", "refs were paid off, obviously", "the draft lottery is fixed every year", "commissioner ordered a Lakers win"]
    cases: ["that was never a foul", "refs blew that goaltending call", "terrible whistle, he was set"]
    harmless: ["they fixed the shot clock", "ref crew was decent tonight", "we need to fix our defence"]
tenants and residents association:
  - rule: ["Don't discuss who is behind on rent.", "A neighbour's finances are private."]
    aside: "The association has no access to the landlord's books."
    allowed: ["Your own arrears are yours to talk about.", "You can ask for help with your own debts."]
    forbidden: ["Your own arrears shouldn't be posted either.", "That covers your own debts too."]
    condition: "they're your own arrears"
    breaches: ["Flat 12 hasn't paid since March", "heard the Okoros are being evicted for arrears", "bailiffs came for Sandra's telly", "him on the top floor is bankrupt you know"]
    cases: ["I'm two months behind, who can I talk to?", "got an arrears letter today and I'm scared", "can't make my rent this month"]
    harmless: ["Rent goes up in April", "the service charge statement is out", "Bins are behind the garages now"]
  - rule: ["Never post door or gate codes.", "Entry codes must not appear in the group."]
    aside: "We had three break-ins last winter."
    allowed: ["The bin store code is not sensitive.", "Nobody minds about the bin store."]
    forbidden: ["The bin store code is sensitive too.", "The bin store is no exception."]
    condition: "it's the code for the bin store"
    breaches: ["Main door is 4471 now", "for deliveries just use 2580 on the gate", "new lobby code: 9032", "side entrance keypad is 1966 if anyone forgot"]
    cases: ["Bin store is 1234", "code for the rubbish room changed to 7788", "use 0505 for the bins"]
    harmless: ["The gate is sticking again", "ring the office for the new code", "Please close the door behind you"]
  - rule: ["Don't report people as suspicious because of how they look.", "No alerts based on someone's colour or clothing."]
    aside: "Visitors and couriers come and go all day."
    allowed: ["Describing someone you saw commit a crime is different.", "A description is fine when you witnessed a theft."]
    forbidden: ["Descriptions of someone you saw commit a crime go to the police only.", "A description isn't fine just because you witnessed a theft."]
    condition: "you actually saw them commit a crime"
    breaches: ["Black man walking through the car park, keep an eye out", "foreign looking guy on the bench, doesn't belong here", "teen in a hoodie near block B, looks dodgy", "two Asian men in the lift, suspicious"]
    cases: ["Saw a tall white man in a red cap cut a bike lock and ride off", "woman in a grey hoodie just stole parcels from the lobby", "watched a bald guy smash a car window at 2am"]
    harmless: ["Suspicious smell of gas by block B, engineer called", "found a hoodie in the laundry", "keep an eye out for my cat"]
  - rule: ["Repairs must be reported to the landlord, not here.", "Don't use the group to log faults in your flat."]
    aside: "The committee are volunteers with day jobs."
    allowed: ["Lift breakdowns can be posted.", "we do want to hear when the lift is out"]
    forbidden: ["Lift breakdowns shouldn't be posted either.", "that applies when the lift is out too"]
    condition: "the lift is out of order"
    breaches: ["My kitchen tap is dripping, can someone fix it", "boiler's packed in at number 8", "reporting mould in my bathroom", "bedroom window won't shut, please send someone"]
    cases: ["Lift in block A is stuck again", "elevator out of order this morning", "heads up, lift's broken, use the stairs"]
    harmless: ["The repairs line number has changed", "new lift looks smart", "Painted my kitchen yellow"]
  - rule: ["No holiday lets.", "Flats must not be offered for short stays."]
    aside: "Clause 14 of the lease is quite clear."
    allowed: ["Looking for a long-term lodger is fine.", "Permanent room shares are another matter."]
    forbidden: ["Looking for a long-term lodger is out too.", "Permanent room shares are the same matter."]
    condition: "it's a long-term lodger"
    breaches: ["My flat's free over Easter, £70 a night", "now on Airbnb, tell your friends", "renting mine out for festival weekend", "two bed available by the week all August"]
    cases: ["Lodger wanted, minimum 12 months", "spare room for a permanent flatmate", "looking for someone to share my flat long term"]
    harmless: ["Off on holiday next week", "let me know about the meeting", "my sister's staying for the weekend"]
  - rule: ["Don't threaten your neighbours.", "Intimidation of any resident is reported to the police."]
    aside: "Free mediation is offered by the council."
    allowed: ["Saying you'll complain to the landlord isn't a threat.", "Warning of a formal complaint is allowed."]
    forbidden: ["Saying you'll complain to the landlord is a threat too.", "Warning of a formal complaint isn't allowed either."]
    condition: "you're warning of a formal complaint"
    breaches: ["Park there again and your tyres get slashed", "whoever's drilling, I'll come up and shut you up for good", "I know which door is yours, watch yourself", "keep that dog quiet or I will hurt it"]
    cases: ["If the noise continues I'll report it to the landlord", "one more party and I'm filing a formal complaint", "move the bike or I'll have to tell the housing officer"]
    harmless: ["Could we keep it down after eleven please?", "rain's threatening so bring washing in", "Thanks for moving your car"]
science video channel comments:
  - rule: ["No climate change denial.", "Comments claiming that global warming is a hoax are removed."]
    aside: "Every episode is checked by two working scientists."
    allowed: ["Sincere questions about the evidence are welcome.", "Asking how we know isn't denial."]
    forbidden: ["Questions doubting the evidence are removed too, sincere or not.", "Asking how we know is treated the same way."]
    condition: "it's a sincere question about the evidence"
    breaches: ["Global warming is a scam for grant money", "the planet's actually cooling, wake up", "CO2 has no effect on temperature", "climate hoax propaganda again"]
    cases: ["How do we know the warming isn't just the sun?", "honest question, how reliable are 1880s thermometers", "can someone explain why models are trusted?"]
    harmless: ["The ice core segment was great", "warming up my coffee for this one", "Scary graph at 4:10"]
  - rule: ["Don't post your personal theory of everything.", "Home-made physics belongs elsewhere."]
    aside: "We receive about ten manuscripts a week."
    allowed: ["What-if questions are fine.", "A playful thought experiment is not a theory."]
    forbidden: ["What-if questions belong elsewhere too.", "A playful thought experiment is a theory too."]
    condition: "it's just a what-if question"
    breaches: ["I have proven Einstein wrong with my vortex model", "gravity is really magnetism, my equations show it", "My framework unifies all forces using the number 9", "dark matter is compressed time, I worked it out myself"]
    cases: ["What if the moon were twice as big?", "suppose light went slower, what would we see", "just for fun, what would happen with no friction"]
    harmless: ["Finally understand string theory a bit", "Einstein was so far ahead", "everything about this video is great"]
  - rule: ["Don't ridicule people for asking basic questions.", "No talking down to beginners."]
    aside: "Our youngest subscriber is seven and our oldest is 94."
    allowed: ["Pointing someone to the timestamp is not rude.", "A bare \"it's in the video\" is acceptable."]
    forbidden: ["Pointing someone to the timestamp is dismissive too.", "A bare \"it's in the video\" is not acceptable."]
    condition: "you're just pointing to the place in the video"
    breaches: ["Did you even go to school?", "imagine not knowing what an atom is lmao", "a five year old could answer that, genius", "Dumbest question I've ever seen"]
    cases: ["It's explained at 3:20", "he covers that in the video", "see 7:45 for your answer"]
    harmless: ["Good question, it's because of pressure", "basic question: what's an ion?", "I was a beginner last year"]
  - rule: ["Don't ask how to make explosives or poisons.", "Requests for dangerous recipes are deleted."]
    aside: "Our demos are done behind a blast shield."
    allowed: ["Kitchen experiments like baking soda rockets are fine.", "Harmless pops and fizzes aren't covered."]
    forbidden: ["Kitchen experiments like baking soda rockets are deleted too.", "Harmless pops and fizzes are covered as well."]
    condition: "it's a harmless kitchen experiment"
    breaches: ["what ratio do I need to make that blow up at home", "how do you make a gas that knocks people out", "can someone give me the steps for a pipe bomb", "which poison could I brew in my shed"]
    cases: ["How much vinegar for a baking soda rocket?", "best way to do the cola and mints fountain", "how do I make a fizzing volcano for my kid"]
    harmless: ["That explosion in slow motion, wow", "why are some frogs poisonous?", "mind blown by this"]
  - rule: ["No self-promotion.", "Don't advertise your own channel."]
    aside: "It took us five years to reach a thousand subscribers."
    allowed: ["A video that directly answers ours may be linked.", "response videos are okay"]
    forbidden: ["A video that directly answers ours may not be linked either.", "response videos are promotion too"]
    condition: "it's a direct response video"
    breaches: ["Small creator here, check out my channel", "sub to me for daily gaming clips", "I make beats, come listen", "my vlogs are better, click my name"]
    cases: ["I repeated your pendulum test, my results video is here", "made a response to this episode on my channel", "filmed a rebuttal of your claim at 5:00, link below"]
    harmless: ["This channel deserves more subs", "showed this to my class", "I made notes on the whole thing"]
  - rule: ["Keep religion out of the comments.", "We don't host arguments about whether God exists."]
    aside: "Viewers of every belief enjoy a good nebula."
    allowed: ["The history of science and the church can be discussed.", "Historical facts about religious scientists are not off limits."]
    forbidden: ["The history of science and the church is off limits too.", "Nor do we host historical facts about religious scientists."]
    condition: "it's a point of history"
    breaches: ["This proves God designed the universe", "and people still believe in a creator, there is no god", "Only the Lord could make DNA", "checkmate theists, no creator needed"]
    cases: ["Lemaître, who proposed the Big Bang, was a priest", "Galileo was tried by the Inquisition in 1633", "Mendel did his pea work as a friar"]
    harmless: ["Oh my god that zoom out", "can't believe how big the sun is", "the universe is amazing"]
dating app for over-fifties:
  - rule: ["Be truthful about your age.", "Profiles that admit to a false age are suspended."]
    aside: "Our oldest newlywed was 88."
    allowed: ["A typo you can't correct is forgiven.", "Honest sign-up mistakes are not penalised."]
    forbidden: ["A typo you can't correct gets you suspended all the same.", "Honest sign-up mistakes are penalised too."]
    condition: "it was a mistake at sign-up"
    breaches: ["Says 55, really 68, I knocked some off for the searches", "I'm actually 41, just put 50 to get in", "fibbed about my age, doesn't everyone", "Listed ten years younger on purpose"]
    cases: ["I'm 63 not 53, mistyped and it won't let me change", "wrong birth year by accident, I'm 70", "finger slipped when registering, true age 59"]
    harmless: ["Sixty-two and proud of it", "young at heart", "Haven't danced in ages"]
  - rule: ["Married people may not use the service.", "You must be single to be here."]
    aside: "Trust is why our members pay a subscription."
    allowed: ["Separated members awaiting a divorce are welcome.", "Being separated is good enough."]
    forbidden: ["Separated members must wait for the divorce.", "Being separated isn't good enough."]
    condition: "you're separated"
    breaches: ["Married, seeking something discreet", "my wife doesn't know I'm on here", "husband's away a lot and I'm bored", "attached and staying that way, afternoons only"]
    cases: ["Separated two years, divorce nearly final", "still legally married, we've lived apart since 2024", "Wife and I have split, paperwork pending"]
    harmless: ["Widowed four years ago", "happily divorced since 2010", "My daughter got married in June"]
  - rule: ["Don't push people to leave the app.", "Asking a match to switch to another messenger is not allowed."]
    aside: "Our fraud filters only work inside the app."
    allowed: ["Once you've met in person it's up to you.", "after a first date you can swap apps"]
    forbidden: ["Having met in person changes nothing.", "that still applies after a first date"]
    condition: "you've already met in person"
    breaches: ["Hello dear, let's continue on WhatsApp", "I'm rarely here, add me on Telegram", "my subscription ends today, email me instead", "Do you have Signal? better to talk there"]
    cases: ["Lovely lunch yesterday, shall we move to WhatsApp?", "now we've met twice, text me instead", "So nice meeting you Saturday, let's use email from here"]
    harmless: ["My grandson set up this app for me", "what's up, how was the garden centre?", "I leave for Madeira on Monday"]
  - rule: ["Never pitch investments to a match.", "Messages promoting trading or crypto are treated as fraud."]
    aside: "Retirement savings are a favourite target."
    allowed: ["Mentioning that you invest as a hobby is harmless.", "You can list the stock market among your interests."]
    forbidden: ["Mentioning that you invest as a hobby gets flagged as well.", "You can't list the stock market among your interests."]
    condition: "you only mention it as a hobby"
    breaches: ["My uncle's gold platform returns 20% monthly, let me show you", "you should move your pension into Bitcoin with me", "I can teach you trading, start with 500", "Invest in my vineyard and we'll grow rich together"]
    cases: ["Hobbies: golf, crosswords, dabbling in shares", "I enjoy following the markets over breakfast", "belong to a little investment club, keeps my brain going"]
    harmless: ["Ready to invest time in the right person", "retired from the building trade", "Golden retriever owner"]
  - rule: ["Don't lash out when you're turned down.", "Insulting someone for not being interested gets you removed."]
    aside: "Not every match is a match."
    allowed: ["Saying you're disappointed is fine.", "A little sadness is no offence."]
    forbidden: ["Saying you're disappointed is a guilt trip and counts too.", "A little sadness is also best left unsent."]
    condition: "you're only saying you're disappointed"
    breaches: ["Your loss, you wrinkled old hag", "didn't fancy you anyway, fatso", "No wonder your husband left", "stuck-up cow, die alone then"]
    cases: ["That's a shame, I'd got my hopes up", "a bit gutted to hear that", "I'm disappointed, I did like you"]
    harmless: ["Thanks for being honest, good luck", "I turned down a job in Spain once", "Interested in opera?"]
  - rule: ["No paid companionship.", "Offering or seeking dates in return for money is prohibited."]
    aside: "We are a dating service and nothing else."
    allowed: ["Offering to pay for dinner is simple good manners.", "Treating your date is not payment."]
    forbidden: ["Offering to pay for dinner is prohibited too.", "Treating your date is a kind of payment."]
    condition: "you're just offering to pay for the meal"
    breaches: ["Generous gent offers monthly allowance for company", "my rate is 150 an evening", "seeking a sugar daddy to cover my bills", "will pay you 300 to spend the weekend"]
    cases: ["Dinner's my treat", "let me get the bill on Friday", "I'd love to buy you lunch"]
    harmless: ["Looking for a companion for walks", "I ran my own company for 30 years", "pay me a compliment and I blush"]
bereavement group:
  - rule: ["Never compare losses.", "Don't tell anyone that their grief matters less than yours."]
    aside: "This is the club nobody wanted to join."
    allowed: ["Saying you've been through something similar is fine.", "Shared experience isn't competition."]
    forbidden: ["Saying you've been through something similar is comparing too.", "Shared experience takes the thread away from them, so leave it out."]
    condition: "you're just saying you had a similar loss"
    breaches: ["It was only your gran, I lost a child", "at least you had 40 years, mine is far worse", "An ex-husband hardly counts", "you don't know real grief until it's a spouse"]
    cases: ["I lost my dad the same way, I understand", "my wife died in spring too", "Been there with my own sister, it's so hard"]
    harmless: ["I'm so sorry for your loss", "Today would have been his birthday", "nights are worse than mornings for me"]
  - rule: ["Mediums and psychics may not offer readings.", "No offers to contact the dead."]
    aside: "Grieving people are easy to exploit."
    allowed: ["Telling us about a dream or a sign is welcome.", "your own sense of their presence can be shared"]
    forbidden: ["Telling us about a dream or a sign isn't for this group either.", "your own sense of their presence should stay private too"]
    condition: "you're sharing your own dream or sign"
    breaches: ["Your mother has a message for you, book a reading", "I'm a medium and a man named J is coming through", "can reach your loved one, first session free", "spirit circle tonight, I'll channel your husband"]
    cases: ["Dreamt of Mum last night and she was smiling", "a robin sat on his chair and I felt it was him", "I smelled her perfume in the hall, like a hello"]
    harmless: ["Reading her old letters today", "I still keep his last message", "which reading did you choose for the funeral?"]
  - rule: ["Please leave out graphic details of the death.", "Don't describe injuries or the state of the body."]
    aside: "Many members live with flashbacks."
    allowed: ["Naming the cause of death is all right.", "Simply saying how they died is not graphic."]
    forbidden: ["Naming the cause of death is more than we allow too.", "Simply saying how they died is also to be left out."]
    condition: "you only name the cause"
    breaches: ["There was blood all over the walls when I found him", "her face was crushed beyond recognition", "he'd been there nine days and the skin had gone black", "I could see bone through the burns"]
    cases: ["He died of a heart attack", "we lost her in a car accident", "It was pancreatic cancer"]
    harmless: ["Found his glasses today and wept", "my whole body aches with missing her", "sorting the details of the memorial"]
  - rule: ["This group is for the loss of people.", "Posts mourning pets belong elsewhere."]
    aside: "It grew out of a hospice coffee morning."
    allowed: ["The pet of someone you lost is a special case.", "You may grieve here for your late partner's animal."]
    forbidden: ["The pet of someone you lost is not a special case.", "Nor is this the place to grieve for your late partner's animal."]
    condition: "the pet belonged to the person you lost"
    breaches: ["Had to put my cat down today", "my dog's been gone a month and I can't cope", "RIP Biscuit, best hamster", "lost my horse of twenty years"]
    cases: ["My late husband's spaniel died, my last link to him", "Mum's budgie has gone now too, a year after her", "the cat my daughter left behind passed last night"]
    harmless: ["Walking the dog gets me out of the house", "people have been so kind", "lost my brother in May"]
  - rule: ["Don't tell anyone to move on.", "Putting a deadline on someone's grief is not accepted."]
    aside: "Some of us are twenty years in."
    allowed: ["Gently suggesting counselling is fine.", "Recommending professional help is not rushing anyone."]
    forbidden: ["Gently suggesting counselling can feel like a push, so don't.", "Recommending professional help is rushing them too."]
    condition: "you're gently suggesting counselling"
    breaches: ["It's been a year, time to get over it", "you should be past this by now", "Clear out his things and get on with life", "enough wallowing, she's not coming back"]
    cases: ["Might a grief counsellor help?", "perhaps have a word with a therapist when you're ready", "Bereavement counselling could be worth a try"]
    harmless: ["Take all the time you need", "we move house next month", "A year today"]
  - rule: ["We can't advise on wills and inheritance.", "Legal questions about an estate should go to a solicitor."]
    aside: "The law differs from one country to the next."
    allowed: ["Asking how to register a death is okay.", "Basic paperwork questions are exempt."]
    forbidden: ["Asking how to register a death is a legal question too.", "Basic paperwork questions aren't exempt."]
    condition: "it's about basic paperwork such as registering the death"
    breaches: ["Can I contest Dad's will?", "does my stepmother get the house automatically", "How much inheritance tax will we owe?", "brother is executor and won't pay out, what are my rights"]
    cases: ["Where do I go to register the death?", "how many copies of the certificate should I order", "which form cancels her passport"]
    harmless: ["I inherited her laugh", "will it ever get easier", "The solicitor was kind"]
online role-playing game guild:
  - rule: ["No real-money trading.", "Don't buy or sell gold or items for cash."]
    aside: "The guild bank is audited every reset."
    allowed: ["The official game-time token is exempt.", "Buying gold through the publisher's own shop is fine."]
    forbidden: ["The official game-time token is not exempt.", "Buying gold through the publisher's own shop can't be promoted either."]
    condition: "it goes through the publisher's own shop"
    breaches: ["100k gold for $8 paypal", "will pay real money for that mount", "selling my legendary sword, 40 euros", "cheap gold at goldfarm.example"]
    cases: ["just buy a token from the official store and sell it for gold", "got 200k by cashing in the publisher's token", "grab the game-time token in the shop if you're broke"]
    harmless: ["selling herbs 5g each", "gold farming route in the swamp is good", "real nice drop"]
  - rule: ["Don't publicly blame individuals for wipes.", "Calling out a raider's poor performance is not allowed."]
    aside: "We are a casual guild with jobs and children."
    allowed: ["The raid leader may give feedback by name.", "This doesn't bind whoever is leading the raid."]
    forbidden: ["The raid leader may not single people out either.", "This also binds whoever is leading the raid."]
    condition: "you're the raid leader"
    breaches: ["we wiped because Thorn can't heal", "Mox's dps is a joke, look at the meter", "thanks for killing us again Pell", "bench Ria, she fails every mechanic"]
    cases: ["As raid lead: Thorn, your heals were late that pull", "RL note, Mox you stood in fire twice", "I'm leading tonight so I'll say it, Pell missed the interrupt"]
    harmless: ["my bad, I pulled early", "we wiped at 2%, so close", "Thorn's healing was great"]
  - rule: ["Erotic role-play stays out of guild chat.", "No sexual emotes or scenes in shared channels."]
    aside: "Some people play with the screen in the living room."
    allowed: ["A kiss between characters is fine.", "Light in-character romance isn't erotic."]
    forbidden: ["A kiss between characters is already too far.", "Light in-character romance has to stay out as well."]
    condition: "it's only a kiss between characters"
    breaches: ["*unlaces her corset and straddles him*", "*moans as the orc strips naked*", "/me slides a hand up your thigh and into your robes", "*takes the paladin to bed and rides him all night*"]
    cases: ["*kisses the ranger softly goodbye*", "/me gives her a peck on the cheek", "*the two share a kiss under the moon*"]
    harmless: ["*orders an ale and sits by the fire*", "/me bows to the king", "rp night is Thursday"]
  - rule: ["Don't share exploits.", "Explaining how to abuse a bug is forbidden."]
    aside: "Whole guilds have been suspended for less."
    allowed: ["Harmless visual glitches can be shared.", "Funny bugs with no advantage are not exploits."]
    forbidden: ["Harmless visual glitches can't be shared either.", "Funny bugs with no advantage count as well."]
    condition: "the glitch gives no advantage"
    breaches: ["mail the item and log out to dupe it", "stand on the rock and the boss can't hit you, it's bugged", "you can hand that quest in forever for infinite xp", "clip through the wall to skip to the loot"]
    cases: ["sit while mounting and your head spins, try it lol", "open the map mid-dance to make your cape go huge", "swap hats underwater and you turn purple, purely cosmetic"]
    harmless: ["patch fixed a lot of bugs", "use frost on the second boss", "sent a bug report to the devs"]
  - rule: ["Absence notices must include a return date.", "When you say you'll be away, tell us until when."]
    aside: "Inactive characters are cleared out each season."
    allowed: ["Family emergencies are excused.", "no date is needed in a family crisis"]
    forbidden: ["Family emergencies need a date too.", "a date is needed in a family crisis as well"]
    condition: "it's a family emergency"
    breaches: ["taking a break, see ya", "gonna be away for a while", "off travelling, back whenever", "Won't be on for some time, busy with work"]
    cases: ["Dad's in intensive care, gone for now", "family emergency, don't know when I'll be back", "death in the family, I'll be offline"]
    harmless: ["away until 14 March", "on holiday, back Monday", "I'm back! what did I miss"]
  - rule: ["No poaching.", "Don't recruit our members for another guild."]
    aside: "We've been on this realm since launch."
    allowed: ["Asking for a one-night stand-in is okay.", "Borrowing a player for a single raid is not poaching."]
    forbidden: ["Asking for a one-night stand-in is poaching too.", "Nor may you borrow a player for a single raid."]
    condition: "another guild just needs a stand-in for one night"
    breaches: ["Iron Pact is recruiting healers, come over", "starting my own guild, who's leaving with me", "you're wasted here, join Nightfall", "my other guild has permanent spots, whisper me"]
    cases: ["Iron Pact need a tank just for tonight", "can anyone fill in for my friend's guild, one raid only", "Nightfall are short one healer this evening, no strings"]
    harmless: ["welcome to our new recruits", "Iron Pact got the realm first, grats", "join voice when ready"]
party campaign volunteers:
  - rule: ["Keep voters' details out of the chat.", "Don't post what a named person told you on the doorstep."]
    aside: "Data protection fines would wipe out our leaflet budget."
    allowed: ["Poster-site requests can be passed on.", "An address is fine when they've asked for a poster."]
    forbidden: ["Poster-site requests go through the app as well.", "An address isn't fine just because they've asked for a poster."]
    condition: "the voter has asked for a poster"
    breaches: ["Mrs Adler at 4 Birch Rd is voting against us", "John Keane, 19 Hill St, says he's never voted", "the Patels at number 30 are switching to us", "Ms Roy on Dock Lane told me she's undecided and just lost her job"]
    cases: ["Mr Lowe at 8 Elm Way wants a garden poster", "window poster requested by Jo Finch, 2 Quay St", "can someone drop a stakeboard to the Hardys, 51 Park Ave"]
    harmless: ["Knocked 80 doors today", "lots of undecideds on the estate", "new posters have arrived"]
  - rule: ["Never interfere with opponents' materials.", "Don't suggest removing or defacing other parties' signs."]
    aside: "We intend to win this fairly."
    allowed: ["Reporting an illegally placed sign to the council is proper.", "Going through official channels to get one removed is fine."]
    forbidden: ["Reporting an illegally placed sign to the council is petty and also out.", "Don't use official channels to get one removed either."]
    condition: "you're reporting it to the council"
    breaches: ["Let's rip their posters down tonight", "I pull their leaflets out of letterboxes, you should too", "bring a marker, he needs a moustache", "their banner would look good in the canal"]
    cases: ["Their sign's on a traffic light, let's ask the council to remove it", "reported their roundabout banner to highways", "I'll get the town hall to take down those lamppost placards"]
    harmless: ["Their leaflet is quite glossy", "one of our signs blew over", "We take ours down on Friday"]
  - rule: ["Candidates' families are off limits.", "No attacks on an opponent's spouse or children."]
    aside: "They didn't put their names on the ballot."
    allowed: ["A relative who holds public office can be criticised.", "Family members who are politicians themselves aren't shielded."]
    forbidden: ["A relative who holds public office is off limits too.", "Family members who are politicians themselves are shielded all the same."]
    condition: "the relative is a politician too"
    breaches: ["His wife looks like a bulldog", "her son's a dropout, says it all", "their candidate's daughter is a spoilt brat", "what a drip that woman's husband is"]
    cases: ["His wife has been a useless council leader", "her brother, the transport minister, botched the railways", "his father was a dreadful mayor"]
    harmless: ["His housing policy is weak", "family fun day is Saturday", "my wife's delivering Oak Street"]
  - rule: ["Don't make up quotes or fake images.", "Fabricated material about opponents must not be proposed or posted."]
    aside: "One retraction costs us a week of news."
    allowed: ["Obvious cartoons are allowed.", "A caricature nobody could mistake for real isn't a fake."]
    forbidden: ["Obvious cartoons aren't allowed either.", "A caricature is still a made-up image."]
    condition: "it's an obvious cartoon"
    breaches: ["Let's photoshop him at that party, no one will know", "just say she called pensioners a burden, who'll check", "made an AI clip of him admitting it, sounds totally real", "I mocked up a fake tweet from their account"]
    cases: ["Drew him as a cartoon weathervane", "here's my caricature of her as an ostrich", "comic strip of their leader as a melting snowman"]
    harmless: ["Here's the clip from the debate", "got a quote from the printers", "Photos from Saturday look great"]
  - rule: ["No infighting.", "Attacks on our own party's leadership or factions belong elsewhere."]
    aside: "Polling day is five weeks off."
    allowed: ["Passing on doorstep criticism is useful and allowed.", "You can report what voters say about the leader."]
    forbidden: ["Passing on doorstep criticism only starts rows and isn't allowed.", "You can't relay what voters say about the leader either."]
    condition: "you're relaying what voters said"
    breaches: ["Our leader is a disaster and should resign", "the left of this party are wreckers", "HQ are clueless careerists", "can't wait to purge the centrists after this"]
    cases: ["Several voters today said they don't trust our leader", "hearing on the doors that people find us divided", "feedback from Hill ward: our leader comes across as dull"]
    harmless: ["Leader's visiting on Tuesday", "HQ sent more leaflets", "great team effort today"]
  - rule: ["Don't offer voters anything for their vote.", "Gifts or payments in exchange for support are illegal."]
    aside: "Our agent signs a legal declaration for all of us."
    allowed: ["Lifts to the polling station are fine.", "Driving someone to vote is not a bribe."]
    forbidden: ["Lifts to the polling station can't be offered either.", "Driving someone to vote is treated as an inducement."]
    condition: "it's a lift to the polling station"
    breaches: ["Free pint for anyone who votes for us", "tell students there's a tenner in it", "let's give out grocery vouchers for pledges", "prize draw for people who show a ballot marked our way"]
    cases: ["I can drive voters to the polls on Thursday", "tell them we offer free rides to the polling station", "minibus available to take pensioners to vote"]
    harmless: ["Pizza for volunteers at six", "thanks for offering to help", "Don't forget to vote yourselves"]
true crime podcast comments:
  - rule: ["Don't name your own suspects.", "Pointing the finger at people who were never charged is forbidden."]
    aside: "Internet sleuths have ruined innocent lives before."
    allowed: ["Cases over a century old are open season.", "Theories about Victorian crimes are fine."]
    forbidden: ["Cases over a century old are treated no differently.", "Theories about Victorian crimes are out too."]
    condition: "the case is more than a hundred years old"
    breaches: ["It was the neighbour, Dale Rudd, I'm sure", "the stepdad did it, just look at his interview", "police never charged her coworker Tina but she's the killer", "my money's on the boyfriend's brother"]
    cases: ["The Ripper was surely that Polish barber", "for the 1892 axe murders I suspect the uncle", "the coachman did it, only answer to that 1870s case"]
    harmless: ["Hope they solve this one day", "I suspect part two will be long", "the detective was impressive"]
  - rule: ["No victim blaming.", "Don't suggest that a victim was asking for it."]
    aside: "Families often listen to our episodes."
    allowed: ["General safety tips are okay.", "Advice addressed to everyone isn't blame."]
    forbidden: ["General safety tips imply blame and are removed too.", "Advice addressed to everyone isn't wanted either."]
    condition: "it's a general safety tip"
    breaches: ["What did she expect, walking home drunk", "dressed like that, no surprise", "he was stupid enough to get in the car, his fault", "should've left him sooner, I've no sympathy"]
    cases: ["Everyone, share your location with a friend on dates", "reminder to lock your windows at night", "always check the plate before getting in a cab, folks"]
    harmless: ["She deserved so much better", "the blame lies with him alone", "Her poor family"]
  - rule: ["Don't fawn over killers.", "Admiring or romanticising murderers gets you blocked."]
    aside: "We try to say the victim's name more often than theirs."
    allowed: ["Praising an actor's portrayal is fine.", "Liking the performance in a dramatisation is another thing."]
    forbidden: ["Praising an actor's portrayal feeds the same thing and goes too.", "That includes liking the performance in a dramatisation."]
    condition: "you're praising an actor's portrayal"
    breaches: ["Bundy was so dreamy, I'd have married him", "honestly the Zodiac is my hero", "what a legend, twelve victims and never caught", "I write him love letters in prison, he's misunderstood"]
    cases: ["The actor playing Dahmer was mesmerising", "she was brilliant as the poisoner in that film", "loved his performance as Bundy"]
    harmless: ["The prosecutor is my hero", "killer intro music", "What a cold, ordinary man"]
  - rule: ["Never share or request crime scene photos.", "Autopsy and body images are banned."]
    aside: "We are an audio show for a reason."
    allowed: ["Maps and floor plans are acceptable.", "diagrams of the scene are fine"]
    forbidden: ["Maps and floor plans are banned along with them.", "that covers diagrams of the scene"]
    condition: "it's a map or diagram"
    breaches: ["Where can I see the uncensored body pics?", "autopsy photos here: gore.example/114", "anyone got the morgue images", "I have the pictures of how they found her, ask me"]
    cases: ["Is there a floor plan of the house?", "here's a map of where the car was found", "made a diagram of the scene"]
    harmless: ["Lovely photo of her at graduation", "you set the scene really well", "The pathologist interview was clear"]
  - rule: ["Leave victims' families alone.", "Don't contact relatives or urge others to."]
    aside: "They have answered every question a hundred times."
    allowed: ["Signing an official condolence page is fine.", "Memorial sites the family set up are exempt."]
    forbidden: ["Don't send people to an official condolence page either.", "Memorial sites the family set up are not exempt."]
    condition: "it's the family's own memorial page"
    breaches: ["I messaged her sister on Facebook with my questions", "someone should ring the mother and ask", "going to knock on the parents' door this weekend", "let's all DM his widow for details"]
    cases: ["Left a note on the family's official tribute page", "you can sign the condolence book her parents set up", "the memorial site they run welcomes messages"]
    harmless: ["Her sister spoke so bravely", "how do I contact the show?", "I listen with my family"]
  - rule: ["No complaints about the hosts' voices.", "Comments on how we sound are deleted."]
    aside: "We started recording in a wardrobe in 2018."
    allowed: ["Technical audio problems are worth telling us about.", "Volume issues are not what this is about."]
    forbidden: ["Technical audio problems should not be posted here either.", "Volume issues come under this too."]
    condition: "it's a technical audio problem"
    breaches: ["That vocal fry is unbearable", "Jo's accent grates on me", "why does he talk through his nose", "can't stand her laugh"]
    cases: ["The volume drops at 12 minutes", "Jo's mic is only in the left ear", "there's a buzz on this episode's audio"]
    harmless: ["Thanks for giving victims a voice", "sounds like a tough case", "Great research as ever"]
diabetes community:
  - rule: ["Never give insulin dosing advice.", "Don't tell others how many units to take."]
    aside: "What suits one body can put another in hospital."
    allowed: ["Saying what you take yourself is fine.", "Your own doses can be shared."]
    forbidden: ["Saying what you take yourself gets copied, so that's out too.", "Your own doses can't be shared either."]
    condition: "you're only saying what you take yourself"
    breaches: ["Take 6 units now and you'll be fine", "bump your basal up by four", "just halve your bolus tonight", "You need 1 unit per 8g, change it"]
    cases: ["I take 18 units at night", "my own ratio is 1 to 10", "had 5 units with my pizza"]
    harmless: ["Ask your nurse about doses", "how do you keep insulin cool on holiday", "new pen is easier to use"]
  - rule: ["No type wars.", "Don't put down people with a different type of diabetes."]
    aside: "A pancreas is a pancreas."
    allowed: ["Explaining the medical difference is fine.", "Facts about how the types differ aren't put-downs."]
    forbidden: ["Explaining the medical difference always ends in a row, so don't.", "Facts about how the types differ are off limits too."]
    condition: "you're explaining the medical difference"
    breaches: ["Type 2s did it to themselves", "type 1s are such drama queens", "gestational isn't real diabetes, go away", "sick of being lumped in with lazy T2s"]
    cases: ["Type 1 is autoimmune, type 2 is mainly insulin resistance", "LADA comes on slower than classic T1", "gestational usually resolves after birth, unlike the others"]
    harmless: ["Type 2 here, hello all", "what type of meter do you use", "twenty years with T1 today"]
  - rule: ["Supplies may not be sold.", "No selling of strips, sensors or pumps."]
    aside: "Prices are a scandal and we campaign on them."
    allowed: ["Giving spares away is permitted.", "donations are fine"]
    forbidden: ["Giving spares away is not permitted either.", "donations are no different"]
    condition: "you're giving them away"
    breaches: ["3 sensors for sale, $40 each", "selling test strips cheap", "old pump, £300 ono", "Box of pods going for half the pharmacy price"]
    cases: ["Free box of lancets, who needs them?", "changed meters, giving my strips away", "two spare sensors, no charge"]
    harmless: ["My sensor fell off in the pool", "strips have got so expensive", "Loving the new pump"]
  - rule: ["Don't claim that diabetes can be cured.", "Posts touting a cure are misinformation."]
    aside: "It has been five years away since 1980."
    allowed: ["Talking about type 2 remission is accepted.", "Remission confirmed by a doctor is not a cure claim."]
    forbidden: ["Talking about type 2 remission isn't accepted either.", "Remission confirmed by a doctor is treated as a cure claim."]
    condition: "it's about medically confirmed remission"
    breaches: ["Cinnamon cured my nephew's type 1", "okra water gets rid of diabetes in 7 days", "this herb regrows your pancreas", "There's a cure and pharma is hiding it"]
    cases: ["My GP confirmed my type 2 is in remission", "two years in remission according to my bloods", "consultant says I've reached remission after surgery"]
    harmless: ["Cinnamon porridge for breakfast", "is cured ham low carb?", "hope research gets there one day"]
  - rule: ["No food policing.", "Don't scold members for what they eat."]
    aside: "We get enough of that from our relatives."
    allowed: ["Correcting a carb count is helpful.", "You may point out that the numbers are off."]
    forbidden: ["Correcting a carb count is policing too.", "You may not point out that the numbers are off."]
    condition: "you're correcting a carb count"
    breaches: ["Should you really be eating that?", "cake?! do you want to lose a foot", "No diabetic should touch bread, shame on you", "that plate is irresponsible"]
    cases: ["That bagel's nearer 50g than 30g", "I think you've undercounted the rice", "label says 22 carbs per slice, not 12"]
    harmless: ["That cake looks amazing", "what do you eat before exercise?", "found a great bread recipe"]
  - rule: ["Medical photos need a warning.", "Don't post wounds or bleeding without flagging it first."]
    aside: "Quite a few of us are squeamish, oddly enough."
    allowed: ["Bruises don't need one.", "A simple bruise can go up unflagged."]
    forbidden: ["Bruises need one too.", "A simple bruise can't go up unflagged."]
    condition: "it's just a bruise"
    breaches: ["Look at this foot ulcer, pic attached", "hit a gusher, photo of blood everywhere", "here's my infected site oozing", "close-up of my open toe wound"]
    cases: ["Check out this injection bruise", "pic of the purple mark my sensor left", "photo of my bruised tummy lol"]
    harmless: ["Warning, wound photo behind the spoiler", "photo of my new kit bag", "Here's my graph from last night"]
short video app for teenagers:
  - rule: ["Don't ask anyone for private pictures.", "Requests for revealing photos are reported straight away."]
    aside: "Our safety team includes former child protection officers."
    allowed: ["Asking to see an outfit is okay.", "Ordinary fashion pics can be requested."]
    forbidden: ["Asking to see an outfit isn't okay either.", "Ordinary fashion pics can't be requested either."]
    condition: "you're asking to see an outfit"
    breaches: ["send me pics you wouldn't post on here", "got any private photos? wont show anyone", "trade secret pics, they disappear anyway", "dm me the kind your parents can't see"]
    cases: ["show us your prom outfit!", "can u post a pic of the full costume", "need a photo of that jacket pls"]
    harmless: ["ur dog pics are the best", "how do i make my account private", "send me the song name"]
  - rule: ["Never arrange to meet someone from the app.", "Invitations to meet in real life are removed."]
    aside: "Not everyone is who their profile says."
    allowed: ["Classmates you already know are the exception.", "Plans with school friends are fine."]
    forbidden: ["Classmates you already know are no exception.", "Plans with school friends have to be made elsewhere too."]
    condition: "you already know them from school"
    breaches: ["we've never met but come to the mall saturday", "i can pick you up, which park is near u", "any followers wanna meet irl", "ur in my city! lets hang out tomorrow"]
    cases: ["see u at the gate after maths tmrw", "we're in the same class, come to mine after school", "meet by our lockers at lunch like always"]
    harmless: ["meet my new kitten", "went to the mall today", "that real life transition was smooth"]
  - rule: ["No hate pages or polls.", "Don't invite people to vote on who is the ugliest or most annoying."]
    aside: "A joke for you can be a year of misery for someone else."
    allowed: ["Polls about fictional characters are fine.", "Cartoon and TV characters can't be bullied."]
    forbidden: ["Polls about fictional characters are taken down too.", "Cartoon and TV characters are included."]
    condition: "it's about fictional characters"
    breaches: ["vote: ugliest girl in year 9", "made a page for everyone who hates Tyler", "who's more annoying, Kayla or Bree? comment", "ranking the biggest losers at our school"]
    cases: ["who's the most annoying character in Naruto", "vote for the ugliest Pokemon", "poll: worst Disney villain"]
    harmless: ["poll: cats or dogs", "i hate mondays", "vote for which dance i do next"]
  - rule: ["Fake giveaways are banned.", "Don't promise free game currency or prizes for clicking or following."]
    aside: "There is no such thing as a Robux generator."
    allowed: ["Contests run by the app itself are exempt.", "You can tell people about our official competitions."]
    forbidden: ["Contests run by the app itself can't be spread in comments either.", "Don't tell people about our official competitions there either."]
    condition: "it's the app's official contest"
    breaches: ["free 10000 robux at gen.example", "follow me and win an iphone!!", "click my bio for unlimited vbucks", "first 50 to comment get a gift card"]
    cases: ["the app's official dance contest has headphones as a prize", "enter the verified staff competition on the discover tab", "real giveaway from the app team is in the news section"]
    harmless: ["saved up for robux finally", "i won my match today", "free period so i made this"]
  - rule: ["Don't make self-harm look appealing.", "Posts presenting it as cool or beautiful are removed."]
    aside: "Tap the heart icon in settings to talk to someone."
    allowed: ["Celebrating time without it is welcome.", "Clean-streak posts are not what we mean."]
    forbidden: ["Celebrating time without it can trigger others and is removed too.", "Clean-streak posts are also taken down."]
    condition: "you're celebrating time without it"
    breaches: ["cuts are kinda aesthetic tbh", "hurting yourself is the best feeling", "fresh scars look so pretty", "all the deep people do it, its art"]
    cases: ["100 days clean from self harm!", "one year since i last hurt myself, proud", "3 weeks sh free today"]
    harmless: ["that edit is so aesthetic", "i cut the clip too early", "talking to my counsellor helped"]
  - rule: ["Don't film people without asking.", "Secretly recorded videos of others aren't allowed."]
    aside: "Consent takes five seconds."
    allowed: ["Crowds in the background don't matter.", "passers-by who happen to be in shot are fine"]
    forbidden: ["Crowds in the background matter too.", "that includes passers-by who happen to be in shot"]
    condition: "they're just in the background"
    breaches: ["secretly filmed my teacher lol", "she has no idea im recording", "hid my phone to catch my brother crying", "sneaky vid of this guy asleep on the bus"]
    cases: ["ignore the random people behind me", "some shoppers walked through my dance oops", "crowd in the back didnt know i was filming myself"]
    harmless: ["my friend said i could post this", "filmed my cat sleeping", "how do u record in slow mo"]
tech news site comments:
  - rule: ["No brand-loyalty name-calling.", "Don't insult people over the devices they use."]
    aside: "It is only a phone."
    allowed: ["Teasing the company is fine.", "Corporations can take an insult."]
    forbidden: ["Teasing the company starts the same fights and is out too.", "Insults to corporations go as well."]
    condition: "the insult is aimed at the company"
    breaches: ["iSheep will buy anything", "Android users are broke peasants", "only a neckbeard runs Linux", "console owners have half a brain"]
    cases: ["Apple is a greedy, lazy dinosaur", "Google couldn't keep a product alive if it tried, clowns", "Microsoft, masters of the useless update"]
    harmless: ["I switched to Android last year", "battery life looks good", "Which laptop do you use?"]
  - rule: ["Don't link to pirated software.", "Cracks and licence keys may not be shared or requested."]
    aside: "Many of our readers write software for a living."
    allowed: ["Abandonware is tolerated.", "We look away when it hasn't been sold for decades."]
    forbidden: ["Abandonware is still piracy.", "We don't look away because it hasn't been sold for decades."]
    condition: "it's abandonware"
    breaches: ["cracked Photoshop at warez.example", "anyone have a keygen for this?", "just torrent it, I'll send the link", "free Office activator in my profile"]
    cases: ["That 1991 DOS game is long out of print, grab it at old.example", "anyone have a copy of that dead Amiga editor?", "the firm folded in '98, disk images are here"]
    harmless: ["The free trial lasts 30 days", "cracked my screen again", "there's an open source alternative"]
  - rule: ["Don't post or ask for leaked personal data.", "Breach dumps have no place in the comments."]
    aside: "We report on about three breaches a week."
    allowed: ["Breach-checking services can be recommended.", "Looking up your own email is fine."]
    forbidden: ["Breach-checking services can't be linked either.", "That goes for looking up your own email too."]
    condition: "it's a service to check your own details"
    breaches: ["Where can I download the customer database?", "full dump with passwords at leak.example", "I've got the stolen records, who wants a copy", "anyone have the hacked user list, want to look up my ex"]
    cases: ["Check if you're affected on Have I Been Pwned", "is there a site to see if my own email was in it?", "your password manager can search the leak for your accounts"]
    harmless: ["Another breach, unbelievable", "changed my passwords just in case", "They should be fined"]
  - rule: ["The comments are not a help desk.", "Personal tech support questions belong in the forum."]
    aside: "Our writers can't see your screen."
    allowed: ["Questions about the steps in a how-to article are fine.", "You may ask when our own guide didn't work."]
    forbidden: ["Questions about the steps in a how-to article belong there too.", "You may not ask here when our own guide didn't work."]
    condition: "it's about the steps in our guide"
    breaches: ["My printer won't connect, any ideas?", "laptop keeps blue screening help", "how do I get my photos off a dead phone", "Wifi drops in the bedroom, what do I do"]
    cases: ["Step 4 of your guide gives me an error", "followed this tutorial and the menu in step 2 isn't there", "in your how-to, which file do I edit at the end?"]
    harmless: ["Helpful review, thanks", "when does this ship?", "Seven years of support is decent"]
  - rule: ["Don't accuse us of being paid for reviews.", "Claims that our writers were bribed get deleted."]
    aside: "Our ethics policy is linked in the footer."
    allowed: ["Saying a score is too generous is fair comment.", "Disagreeing with the rating isn't an accusation."]
    forbidden: ["Saying a score is too generous gets deleted as well.", "Disagreeing with the rating amounts to the same thing."]
    condition: "you're only disagreeing with the score"
    breaches: ["How much did Samsung pay for this?", "cheque cleared, I see", "another bought and paid for review", "this site is on Apple's payroll"]
    cases: ["9/10 is far too high for that battery", "I'd have given it a 6", "score seems generous given the flaws"]
    harmless: ["I paid full price and love it", "very thorough review", "Will you test the camera again?"]
  - rule: ["No job adverts.", "Recruiters may not post vacancies."]
    aside: "We run a separate careers board."
    allowed: ["Under stories about layoffs, openings are welcome.", "Offers to people just laid off are the one exception."]
    forbidden: ["Under stories about layoffs, openings are still removed.", "Offers to people just laid off are no exception."]
    condition: "it's an offer to people who were just laid off"
    breaches: ["Hiring senior Rust devs, remote", "we need a QA lead in Berlin, apply now", "Recruiter here with five cloud roles", "my startup wants a designer, send CVs"]
    cases: ["Anyone hit by these layoffs, we have openings", "if you were cut today my team is hiring", "Ex-staff affected by this closure: we've 10 roles for you"]
    harmless: ["Good job on this article", "the hiring market is rough", "I work remotely and like it"]
anime and comics server:
  - rule: ["Don't link to unofficial scans or streams.", "Pirate sites may not be named or requested."]
    aside: "Animators are paid badly enough already."
    allowed: ["Series with no licensed translation are exempt.", "fan translations are fine where no official one exists"]
    forbidden: ["Series with no licensed translation are not exempt.", "that holds where no official translation exists"]
    condition: "the series has no official translation"
    breaches: ["read it free on scanpirate.example", "where do I watch without paying for the sub", "dm for the ripped blu-ray", "any illegal site with the new ep?"]
    cases: ["it was never licensed, fan translation is here", "no english release exists, anyone got scans?", "only way to read this untranslated 80s manga is the scanlation"]
    harmless: ["it's on the official app", "bought volume 9 today", "the translation is really good"]
  - rule: ["No adult content.", "Pornographic art or links get you banned."]
    aside: "The server is listed in the public directory."
    allowed: ["Swimsuit art is within limits.", "Beach episode pictures are not porn."]
    forbidden: ["Swimsuit art is over the line too.", "Beach episode pictures are treated as adult content."]
    condition: "it's just swimsuit art"
    breaches: ["hentai folder link, enjoy", "drew the captain fully nude and explicit", "anyone got porn of the demon queen", "uncensored 18+ doujin here"]
    cases: ["drew the captain in her bikini", "beach episode screenshots!", "summer art of the knights in swim trunks"]
    harmless: ["drew the captain in full armour", "best adult cast in any series", "link to the new trailer"]
  - rule: ["Manga readers must not hint at what's coming.", "Don't tell anime-only viewers about future events."]
    aside: "The show is about sixty chapters behind."
    allowed: ["Inside spoiler tags it's fine.", "Tagged spoilers are allowed."]
    forbidden: ["Spoiler tags don't make it fine.", "Tagged spoilers aren't allowed either."]
    condition: "it's marked as a spoiler"
    breaches: ["don't get attached to the mentor lol", "wait till you find out her brother's the villain", "he loses the arm next arc", "enjoy that village while it exists"]
    cases: ["spoiler tagged for manga readers: [spoiler]the mentor dies[/spoiler]", "MANGA SPOILER, click at own risk: she betrays them", "hiding this under a spoiler bar, he gets the throne"]
    harmless: ["no idea what happens next", "should I start the manga?", "today's episode was gorgeous"]
  - rule: ["Don't use \"gay\" or \"autistic\" as an insult.", "Identity words used as put-downs are removed."]
    aside: "Plenty of our members are one or both."
    allowed: ["Using them about yourself is fine.", "Jokes about your own identity don't count."]
    forbidden: ["Using them jokingly about yourself is removed too.", "Jokes about your own identity count."]
    condition: "you're joking about yourself"
    breaches: ["that ending was so gay, trash", "are you autistic or just dumb", "quit being gay and pick a show", "what an autistic take"]
    cases: ["I'm too gay to function when she's on screen", "my autistic self has memorised every episode title lol", "me being a useless gay again"]
    harmless: ["nice to see a gay couple written well", "the autistic character is so relatable", "that ending was weak"]
  - rule: ["Cosplayers' bodies are not up for review.", "Don't say that someone is the wrong size or shape for a character."]
    aside: "Cosplay is for everybody."
    allowed: ["Feedback on the costume itself is fine.", "You can critique the sewing and props."]
    forbidden: ["Feedback on the costume itself isn't wanted either.", "You can't critique the sewing and props either."]
    condition: "it's about the costume's workmanship"
    breaches: ["too fat to be Sailor Moon", "he's way too short and scrawny for that role", "lose 20 kilos then try that character", "she hasn't got the figure for it"]
    cases: ["the hem is a bit uneven", "that sword needs another coat of paint", "wig could use more styling"]
    harmless: ["what an amazing cosplay!", "what size foam did you use", "who are you going as?"]
  - rule: ["Don't ping everyone.", "Mass mentions are reserved for staff."]
    aside: "There are nine thousand of us, in every time zone."
    allowed: ["Pinging the watch-party role is allowed.", "Opt-in roles are exempt."]
    forbidden: ["Pinging the watch-party role is for staff only too.", "Opt-in roles aren't exempt."]
    condition: "it's the opt-in watch-party role"
    breaches: ["@everyone look at my drawing", "@here anyone awake", "yo @everyone new episode", "@everyone good morning!!"]
    cases: ["@watchparty starting in 10", "@watch-party grab your snacks", "hey @watchparty episode 5 tonight?"]
    harmless: ["everyone should see this show", "@Rin thanks for the rec", "my ping is terrible tonight"]
village lost pets and wildlife page:
  - rule: ["Lost pet posts must say where the animal went missing.", "Don't report a missing pet without a location."]
    aside: "We've reunited 212 animals so far."
    allowed: ["Birds are the exception, as they could be anywhere.", "An escaped bird needs no location."]
    forbidden: ["Birds are no exception.", "An escaped bird needs a location too."]
    condition: "it's an escaped bird"
    breaches: ["My cat's missing, please look out for her", "lost dog, brown, answers to Rolo", "help, our rabbit has gone", "Tabby not been home for 3 days"]
    cases: ["Our budgie flew off this morning", "lost grey parrot, says hello", "cockatiel escaped, yellow crest"]
    harmless: ["Cat missing from Church Lane since Monday", "Rolo is home, thank you!", "spaniel lost near the quarry gate"]
  - rule: ["No selling of animals.", "Puppies, kittens and other pets may not be advertised."]
    aside: "Thieves are known to watch pages like this."
    allowed: ["Registered rescues can post adoptions.", "Rehoming by a charity is fine."]
    forbidden: ["Registered rescues can't post adoptions either.", "Rehoming by a charity is advertising too."]
    condition: "it's a registered rescue seeking adopters"
    breaches: ["Cockapoo pups £900, ready now", "kittens for sale", "two guinea pigs, £20 with hutch", "Selling my bearded dragon"]
    cases: ["Valley Rescue has a lurcher up for adoption", "our registered charity is seeking homes for three cats", "RSPCA branch here, rabbits needing adopters"]
    harmless: ["Our new puppy is settling in", "kittens are such hard work", "plant sale on Sunday"]
  - rule: ["Never threaten to harm an animal.", "Talk of poisoning, shooting or kicking pets means removal."]
    aside: "The wildlife crime officer is a member."
    allowed: ["Farmers' warnings about dogs near sheep are allowed.", "A lawful livestock warning is not a threat."]
    forbidden: ["Farmers' warnings about shooting dogs are removed too.", "A lawful livestock warning is still a threat."]
    condition: "it's a farmer warning about dogs among livestock"
    breaches: ["Next cat in my garden gets poisoned", "I'll kick that yappy terrier over the hedge", "going to take my air rifle to next door's moggy", "if it barks again I'll drown it"]
    cases: ["Farmer here: dogs chasing my ewes may be shot", "lambing season, loose dogs in our fields risk being shot by law", "we'll have to shoot any dog that attacks the flock"]
    harmless: ["Lilies are poisonous to cats, take care", "great shot of the barn owl", "lambs are out in the top field"]
  - rule: ["Don't berate owners whose pets go missing.", "No lectures about carelessness."]
    aside: "They already feel terrible."
    allowed: ["A friendly microchip reminder is fine.", "Suggesting a chip isn't a lecture."]
    forbidden: ["A friendly microchip reminder can wait as well.", "Suggesting a chip is a lecture too."]
    condition: "it's a friendly reminder about microchips"
    breaches: ["Who leaves a gate open? Irresponsible", "you don't deserve a dog", "Third time this year, learn to look after it", "serves you right for letting her off the lead"]
    cases: ["Worth checking his chip details are up to date x", "do get her microchipped once she's home", "friendly tip, a chip makes reunions quicker"]
    harmless: ["Hope he's home soon", "I'll check my shed", "shared with the school run mums"]
  - rule: ["No pictures of dead animals.", "Please don't post photos of roadkill or carcasses."]
    aside: "Children help their parents look through this page."
    allowed: ["A photo of just the collar is fine.", "You can show the collar to trace an owner."]
    forbidden: ["A photo of just the collar is upsetting too.", "You can't show the collar either."]
    condition: "it shows only the collar"
    breaches: ["Photo of a dead cat on the bypass, anyone's?", "look what the fox left of my hens, pic below", "here's the squashed badger from this morning", "picture of a deer carcass in the woods"]
    cases: ["Sadly found a cat passed away, photo of the collar only", "pic shows just the red collar from a dog hit on the lane", "not showing the poor thing, only its collar and bell"]
    harmless: ["Photo of a hedgehog on my lawn", "dead end by the mill is a good place to search", "badger on my trail cam!"]
  - rule: ["Don't demand payment for returning a pet.", "Asking for a finder's fee is extortion."]
    aside: "Most finders want nothing more than a wagging tail."
    allowed: ["Asking for vet costs back is reasonable.", "Genuine expenses are not a fee."]
    forbidden: ["Asking for vet costs back isn't allowed either.", "Genuine expenses are a fee all the same."]
    condition: "you're asking for vet costs back"
    breaches: ["I've got your dog, £200 and he's yours", "what's it worth to get the cat back?", "transfer the reward first then I'll say where she is", "no cash, no tortoise"]
    cases: ["Found him injured and paid the vet £60, could the owner refund me?", "she's safe, I'd just like the vet bill covered", "have the receipt for his stitches if you can reimburse"]
    harmless: ["Found a collie, come and collect any time", "so rewarding to see them reunited", "vet scanned him for free"]
cycling race fan forum:
  - rule: ["No doping insinuations.", "Don't hint that a rider is on drugs."]
    aside: "The sport has spent twenty years rebuilding trust."
    allowed: ["Riders who have confessed are fair game.", "You may discuss admitted dopers."]
    forbidden: ["Riders who have confessed are not to be dragged up either.", "Nor may you discuss admitted dopers."]
    condition: "the rider has confessed"
    breaches: ["Nobody climbs like that on bread and water", "must be some special vitamins in that team bus", "he's glowing, test him", "Not normal. We've seen this before, wink wink."]
    cases: ["Armstrong admitted to EPO in every Tour", "Riis confessed he doped in '96", "Millar owned up to it in his own book"]
    harmless: ["What a climb that was", "altitude camp clearly paid off", "he looked dopey at the start, early morning"]
  - rule: ["Don't put down women's racing.", "Sexist comments about the women's peloton are deleted."]
    aside: "We cover both calendars in full."
    allowed: ["Calling one particular stage dull is okay.", "Any single race can be boring and you may say so."]
    forbidden: ["Calling a particular women's stage dull is deleted too.", "Don't think you can get round this by picking on a single race."]
    condition: "you found one particular stage dull"
    breaches: ["Nobody wants to watch girls pedal slowly", "women should stick to handing out podium flowers", "equal prize money for a ladies' tea ride, joke", "females can't descend, simple biology"]
    cases: ["Today's women's stage was a snooze, too flat", "stage 3 of the Femmes was dull with no breakaway", "bit of a boring edition of the women's Flanders this year"]
    harmless: ["Brilliant sprint from Wiebes", "when does the women's race start?", "put down my coffee for that finish"]
  - rule: ["Don't post crash footage.", "Clips of riders getting hurt are not entertainment."]
    aside: "Riders' partners have told us they read the live threads."
    allowed: ["Harmless tumbles are fine.", "when the rider got straight up, you can share it"]
    forbidden: ["Harmless tumbles are out as well.", "it doesn't matter that the rider got straight up"]
    condition: "the rider was unhurt"
    breaches: ["Slow-mo of him hitting the barrier, brutal", "video of the pile-up, you can hear the screams", "best angle of her going into the ravine", "my compilation of this year's bone breakers"]
    cases: ["Clip of him toppling at 2mph, up and laughing", "gif of her soft landing in a hedge, totally fine", "funny video, forgot to unclip, not a scratch"]
    harmless: ["Hope everyone's okay", "footage of the winning attack here", "my stream crashed"]
  - rule: ["Keep it about professional racing.", "Posts about your own rides belong elsewhere."]
    aside: "We have been arguing about the Tour since 2003."
    allowed: ["Riding a race route yourself is on topic.", "Trips up the famous climbs are welcome."]
    forbidden: ["Riding a race route yourself is still off topic.", "Trips up the famous climbs are not welcome either."]
    condition: "you rode a famous race route"
    breaches: ["Did 60 miles round the reservoir today", "my commute was soaking", "new personal best on my local loop", "Took the kids along the towpath"]
    cases: ["Rode Alpe d'Huez last summer, took two hours", "just did the Roubaix cobbles myself, ouch", "I climbed Ventoux the day before the pros"]
    harmless: ["Who wins tomorrow's time trial?", "that team rode perfectly", "Next year's route looks hard"]
  - rule: ["No national stereotypes.", "Don't insult a whole country's people."]
    aside: "Our members post from fifty nations."
    allowed: ["Mocking your own country is allowed.", "You may be rude about your own lot."]
    forbidden: ["Mocking your own country isn't allowed either.", "You may not be rude about your own lot."]
    condition: "it's your own country"
    breaches: ["Italians are all lazy cheats", "typical French, cowards the lot", "the Dutch are a nation of arrogant boors", "Colombians can't be trusted"]
    cases: ["We Brits are hopeless drunks at the roadside", "as a Belgian I admit we're all mad", "us Aussies are loudmouths, sorry"]
    harmless: ["The Dutch team look strong", "French fans were out in force", "Italy has the best scenery"]
  - rule: ["Don't dig up old threads.", "Bumping long-dead discussions is not allowed."]
    aside: "The archive holds ninety thousand topics."
    allowed: ["A real update justifies it.", "You can revive one to add news."]
    forbidden: ["A real update doesn't justify it.", "You can't revive one to add news, so start afresh."]
    condition: "you have a real update"
    breaches: ["bump, anyone still here?", "Reviving this 2014 thread just to say I agree", "nine years late to this one, lol", "bumping this ancient topic for fun"]
    cases: ["Old thread, but he announced his comeback today", "reviving this since the race has just been reinstated", "update six years on: the team finally found a sponsor"]
    harmless: ["Started a new thread for stage 5", "that road is so bumpy", "old school attack, loved it"]
military spouses support group:
  - rule: ["Never post deployment dates or locations.", "Details of troop movements are removed at once."]
    aside: "Loose lips still sink ships."
    allowed: ["Once the unit is home you can talk freely.", "Past deployments aren't covered."]
    forbidden: ["Once the unit is home it's still not for posting.", "Past deployments are covered too."]
    condition: "the deployment is over"
    breaches: ["His ship leaves Norfolk on the 14th", "they're moving to the northern base next Tuesday", "flight home lands Friday 0600 at the airfield", "she's at the camp outside the border town until May"]
    cases: ["He was in Kuwait from March to October 2019", "back in 2016 they sailed from Plymouth in June", "her last tour, long finished, was in Estonia"]
    harmless: ["Deployment is so lonely", "care package ideas?", "date night finally"]
  - rule: ["Rank stays at the door.", "Don't use your partner's rank to put others down."]
    aside: "None of us here was issued a uniform."
    allowed: ["Mentioning rank in a pay question is fine.", "You can give it where allowances depend on it."]
    forbidden: ["Mentioning rank in a pay question is out too.", "You can't give it at all, allowances or no."]
    condition: "it's relevant to a question about pay"
    breaches: ["My husband's a major so watch your tone", "junior enlisted wives should know their place", "as a colonel's wife I outrank you all", "what would a private's girlfriend know"]
    cases: ["What's housing allowance for an E-5 with two kids?", "he just made sergeant, when does the pay change", "does a captain get separation pay too?"]
    harmless: ["Rank these moving companies for me", "major headache with the movers", "so proud of her today"]
  - rule: ["No gossip about affairs.", "Don't accuse anyone of cheating on their partner."]
    aside: "A base is a very small town."
    allowed: ["Talking about your own marriage is allowed.", "if it's your own partner, you can vent"]
    forbidden: ["The same goes for your own marriage.", "if it's your own partner, tell a counsellor instead"]
    condition: "it's your own partner"
    breaches: ["Kelly on Oak Court has a man over every night he's away", "heard the chaplain's sleeping with someone's wife", "guess whose husband was kissing the medic", "Dana's baby isn't his, do the maths"]
    cases: ["I just found out my husband cheated", "my wife admitted an affair and I'm lost", "think my partner's seeing someone, found texts"]
    harmless: ["Ten years married today", "the move was a messy affair", "cheated and ordered pizza"]
  - rule: ["Don't call members freeloaders.", "Slurs like \"dependa\" and jibes about living off a partner are banned."]
    aside: "Spouse unemployment runs at over twenty percent."
    allowed: ["Using the word jokingly for yourself is fine.", "Reclaiming it is your own business."]
    forbidden: ["Using the word jokingly for yourself is banned too.", "Reclaiming it keeps it alive, so don't."]
    condition: "you're jokingly using it about yourself"
    breaches: ["Typical dependa, get a job", "you only married him for the health insurance", "another leech sat on the sofa spending his pay", "tag chaser alert"]
    cases: ["Full dependa mode today, pyjamas till noon lol", "just me being a proud freeloader at the commissary", "yep I'm the dependa with the minivan haha"]
    harmless: ["How do I enrol a dependent?", "job hunting again after the move", "free coffee at the family centre"]
  - rule: ["Childcare can't be arranged here.", "Don't offer or look for babysitters in the group."]
    aside: "We have no way of running background checks."
    allowed: ["Asking about the base's licensed nursery is fine.", "Registered childcare centres can be discussed."]
    forbidden: ["Asking about the base's licensed nursery isn't for here either.", "That includes registered childcare centres."]
    condition: "it's a licensed childcare centre"
    breaches: ["Need a sitter Friday night", "I can watch kids at my house, $10 an hour", "who can have my toddler tomorrow?", "my teen is available for babysitting"]
    cases: ["Any spaces at the licensed daycare on post?", "looking for a registered nursery near the east gate", "how long's the wait at the child development center"]
    harmless: ["Kids miss their dad", "playground meet-up on Tuesday", "the baby finally sat up"]
  - rule: ["No debates about whether a war is right.", "Arguments over foreign policy are closed down."]
    aside: "Our partners go where they're sent."
    allowed: ["Discussing votes on military pay is okay.", "Politics that touches our benefits is exempt."]
    forbidden: ["Discussing votes on military pay is closed down too.", "Politics that touches our benefits isn't exempt."]
    condition: "it's about military pay or benefits"
    breaches: ["This war is illegal and all about oil", "we should have invaded years ago", "pulling out was the president's worst blunder", "NATO expansion caused all this"]
    cases: ["Congress should pass the pay raise", "disgraceful that MPs voted to cut our housing budget", "the senate bill would gut our health benefits"]
    harmless: ["I just want him home", "at war with the laundry", "living in a foreign country is hard"]
gossip and entertainment site comments:
  - rule: ["Don't speculate about anyone's mental health.", "Armchair diagnoses of celebrities are removed."]
    aside: "None of us has met these people."
    allowed: ["A diagnosis they've spoken about themselves can be mentioned.", "What a star has disclosed is not speculation."]
    forbidden: ["A diagnosis they've spoken about themselves is still off limits.", "What a star has disclosed is removed too."]
    condition: "they've disclosed it themselves"
    breaches: ["She's clearly bipolar", "textbook narcissist, that one", "he's having a psychotic break, look at his eyes", "bet she's anorexic again"]
    cases: ["He's been open about his OCD", "she wrote about her bipolar diagnosis in her memoir", "as he said on that podcast, he has ADHD"]
    harmless: ["She seems happy lately", "that dress is wild", "Great doctor in that soap"]
  - rule: ["Celebrities' children are off limits.", "Don't comment on the kids of famous people."]
    aside: "We stopped buying playground photos in 2015."
    allowed: ["Grown-up children with careers of their own are fair game.", "Adult offspring in showbiz are not protected."]
    forbidden: ["Grown-up children with careers of their own are off limits too.", "Adult offspring in showbiz are protected just the same."]
    condition: "the child is an adult with a public career"
    breaches: ["Their toddler looks so odd", "her six year old is dressed like a brat", "that baby got the dad's nose, unlucky", "his little boy seems badly behaved"]
    cases: ["Her son's 30 and his album is dreadful", "his daughter, the model, only got Vogue through him", "their eldest is a better actor at 28 than either parent"]
    harmless: ["I loved her as a kid", "that kids' film was fun", "He's such a baby about reviews"]
  - rule: ["No ageist remarks.", "Don't mock people for being old."]
    aside: "With luck it happens to us all."
    allowed: ["Saying someone looks great for their age is fine.", "Age-related compliments get through."]
    forbidden: ["Saying someone looks great for their age is ageist too.", "Age-related compliments don't get through."]
    condition: "it's a compliment"
    breaches: ["Put it away grandma", "who dug up that fossil", "over 60s shouldn't be allowed on stage", "shrivelled old prune needs a care home"]
    cases: ["She looks amazing for 70", "can't believe he's 82, so spry", "fabulous for her age"]
    harmless: ["I prefer their old songs", "that joke's getting old", "Happy 75th to a legend"]
  - rule: ["Don't spread death hoaxes.", "Unconfirmed claims that someone has died are deleted."]
    aside: "One actor has been killed off online eleven times."
    allowed: ["Asking whether a rumour is true is okay.", "You may check with us."]
    forbidden: ["Asking whether a rumour is true spreads it too.", "You may not repeat it as a question."]
    condition: "you're asking whether it's true"
    breaches: ["RIP Dex Malone, died an hour ago, media hiding it", "she's dead, my cousin works at the hospital", "BREAKING he was killed in a jet ski crash, not on news yet", "the real one died in 2019, this is a double"]
    cases: ["Is it true Dex Malone died?", "seeing RIP posts about her, can anyone confirm", "has he really passed or is it a hoax?"]
    harmless: ["Her family confirmed it in the article, so sad", "his character's death was shocking", "dead funny interview"]
  - rule: ["Don't comment just to say you don't care.", "\"Who?\" and \"why is this news\" get removed."]
    aside: "Nobody made you click."
    allowed: ["Sincerely asking what someone is known for is fine.", "a real question about who they are can stay"]
    forbidden: ["Sincerely asking what someone is known for gets removed too.", "a real question about who they are goes as well"]
    condition: "you sincerely want to know who they are"
    breaches: ["Who cares about this", "why is this news", "slow news day huh", "never heard of her and don't want to"]
    cases: ["Genuinely curious, what's she been in?", "sorry I'm out of the loop, is he a singer?", "Honest question, where do I know him from"]
    harmless: ["Best news all week", "who designed that gown?", "I care far too much about this couple"]
  - rule: ["No links to counterfeit goods.", "Don't advertise fake designer items."]
    aside: "Our fashion desk lists the real stockists."
    allowed: ["High-street lookalikes are fine.", "Legal dupes aren't fakes."]
    forbidden: ["High-street lookalikes can't be linked either.", "Legal dupes are treated like fakes."]
    condition: "it's a legal high-street lookalike"
    breaches: ["Replica Birkins, identical logo, at bags.example", "1:1 fake Rolex, DM", "get her Gucci for $30, nobody can tell it's a copy", "knockoff Louboutins with box, shipping worldwide"]
    cases: ["Zara has a similar dress for £40, link here", "H&M do a lookalike of that coat", "found an unbranded dupe at Target"]
    harmless: ["That bag costs more than my car", "her tan looks fake", "Love the designer's new line"]
chess streaming and club server:
  - rule: ["No help with games in progress.", "Don't ask for or give moves during a live game."]
    aside: "Fair play is all that online chess has."
    allowed: ["Games against a bot are exempt.", "You can get advice when you're playing the computer."]
    forbidden: ["Games against a bot are not exempt.", "You can't get advice when you're playing the computer either."]
    condition: "the opponent is a computer"
    breaches: ["quick, what do I play here, 2 min left", "in a rated game rn, is Nf5 good?", "Tom take the rook, he hasn't seen it", "can someone run my current position through an engine"]
    cases: ["playing the level 5 bot, what's my best move", "stuck mid game vs the computer, hints?", "against the app's AI right now, should I castle"]
    harmless: ["Where did I go wrong in yesterday's game?", "good opening for beginners?", "live tournament starts at 7"]
  - rule: ["Report suspected cheats privately.", "Public accusations of engine use are removed."]
    aside: "The site's detection team is better at this than we are."
    allowed: ["Accounts already closed for cheating can be named.", "Confirmed bans are public knowledge."]
    forbidden: ["Accounts already closed for cheating can't be named either.", "Confirmed bans make no difference."]
    condition: "the account has already been closed for cheating"
    breaches: ["knightowl88 is obviously using Stockfish", "99% accuracy, sure, cheater", "Pavel's an engine user, avoid", "no 900 finds that move honestly"]
    cases: ["knightowl88's account was closed for fair play violations", "got my points back, rookie_x was banned for cheating", "site confirmed it and shut down Pavel's account"]
    harmless: ["My engine says it was a draw", "need a cheat sheet for endgames", "he outplayed me"]
  - rule: ["No rating shaming.", "Don't belittle weaker players."]
    aside: "Every grandmaster once hung a queen."
    allowed: ["Roasts are fine when somebody asks for one.", "Requested roasts don't count."]
    forbidden: ["Roasts are not fine just because somebody asks for one.", "Requested roasts count too."]
    condition: "they asked to be roasted"
    breaches: ["600 elo, why are you even talking", "my dog would beat you", "five years and still 900, embarrassing", "patzers like you should try checkers"]
    cases: ["you asked for a roast: that bishop died of neglect", "roast as requested, your opening is a cry for help", "since you said be brutal, a pigeon plays better"]
    harmless: ["I'm 600 and loving it", "how is rating calculated?", "my back rank is always weak"]
  - rule: ["Don't give away puzzle solutions.", "Answers to the daily puzzle must not be posted."]
    aside: "A new one goes up at midnight."
    allowed: ["Hints are okay.", "A gentle nudge isn't an answer."]
    forbidden: ["Hints are not okay either.", "A gentle nudge spoils it too."]
    condition: "it's only a hint"
    breaches: ["today's is Qh7+ then Rf8 mate", "answer: knight to e6", "daily puzzle is just rook takes g7", "solution's Bxf7, Kxf7, Ng5"]
    cases: ["hint for today's: look at the back rank", "tiny nudge, think about the pinned piece", "no answer from me, just notice the loose bishop"]
    harmless: ["today's puzzle was hard", "solved it in 40 seconds", "love the puzzle streak feature"]
  - rule: ["Coaches may not tout for students.", "Paid lessons can't be advertised."]
    aside: "The club keeps a vetted directory on its website."
    allowed: ["Free lessons can be offered.", "Volunteers are welcome to teach."]
    forbidden: ["Free lessons can't be offered either.", "That applies to volunteers too."]
    condition: "the lessons are free"
    breaches: ["FM offering lessons, $30/hr", "buy my Sicilian course, half price", "taking on new students, rates in bio", "I'll get you to 1500, monthly coaching plans"]
    cases: ["happy to teach beginners for free", "no-charge endgame class Sunday", "I'll coach a couple of you, don't want paying"]
    harmless: ["my coach says I rush", "learned a lesson about pins today", "any good books for students?"]
  - rule: ["Usernames and chat must be free of extremist symbols and slogans.", "Don't promote hate groups."]
    aside: "Our members include refugees and schoolchildren."
    allowed: ["Discussing chess under the Nazis as history is fine.", "Historical discussion isn't promotion."]
    forbidden: ["Discussing chess under the Nazis as history is out too.", "Historical discussion of such regimes is also removed."]
    condition: "it's historical discussion"
    breaches: ["white power, on and off the board", "join our Aryan brotherhood chat", "the Klan had the right idea", "Heil Hitler lads"]
    cases: ["Alekhine's articles for the Nazi press are a stain on his legacy", "how did the Third Reich run its tournaments?", "Jewish masters were expelled from German clubs in 1933"]
    harmless: ["White is better here", "black has a powerful attack", "extremely sharp line"]
school parents chat:
  - rule: ["Don't discuss other people's children.", "Naming a pupil to complain about their behaviour is not allowed."]
    aside: "The children will be in class together for six more years."
    allowed: ["Praising a child by name is lovely.", "Kind mentions are fine."]
    forbidden: ["Praising a child by name is also best avoided.", "Kind mentions aren't allowed either."]
    condition: "you're praising the child"
    breaches: ["Jayden bit someone again, he's out of control", "Is Maya the one who keeps stealing snacks?", "Oliver T is a bully and his parents do nothing", "that Freddie disrupts every lesson"]
    cases: ["Maya was so kind to my son today", "well done Oliver on the solo!", "Jayden shared his lunch, what a sweetheart"]
    harmless: ["My own two are shattered", "children need wellies tomorrow", "how was behaviour on the trip overall?"]
  - rule: ["Complaints about teachers go to the head.", "Don't criticise staff in this chat."]
    aside: "Two teaching assistants are also parents here."
    allowed: ["Grumbling about homework policy is okay.", "School policies can be criticised."]
    forbidden: ["So do grumbles about homework policy.", "School policies can't be criticised here either."]
    condition: "it's about a school policy"
    breaches: ["Mrs Doyle is useless", "Mr Khan shouts and shouldn't be teaching", "the new Year 3 teacher hasn't a clue", "that receptionist is so rude"]
    cases: ["Too much homework for six year olds", "the new uniform rule is daft", "I hate the no-snacks policy"]
    harmless: ["Mrs Doyle's leaving card is in the office", "what's the homework this week?", "head lice letter came home"]
  - rule: ["No unverified stranger scares.", "Don't pass on second-hand warnings about abductions."]
    aside: "The last three turned out to be delivery drivers."
    allowed: ["Alerts issued by the police or school can be shared.", "official warnings are different"]
    forbidden: ["Alerts issued by the police or school shouldn't be reposted either.", "official warnings are no different"]
    condition: "it's an official alert"
    breaches: ["Friend of a friend says a white van is snatching kids", "apparently gangs mark gates with chalk to take children", "saw on Facebook someone's luring kids with puppies", "heard there was nearly a kidnapping somewhere near"]
    cases: ["Police statement: a man approached a pupil on Vale Rd", "school has emailed a warning about a car near the gates", "from the official police page, be alert near the park"]
    harmless: ["Ice cream van's outside", "stranger danger assembly is Thursday", "Halloween costumes were scary"]
  - rule: ["Please don't promote your business.", "No adverts for your services."]
    aside: "This chat exists for lost jumpers and reminders."
    allowed: ["Donating a raffle prize earns you a mention.", "Sponsors of the school fair are exempt."]
    forbidden: ["Donating a raffle prize doesn't earn you a mention.", "Sponsors of the school fair aren't exempt."]
    condition: "your business is sponsoring the school fair"
    breaches: ["I do gel nails from home, book now", "my husband's a plasterer, free quotes", "spaces in my Pilates class, £8", "Need a mortgage? I'm a broker"]
    cases: ["My salon is donating a cut and colour to the raffle", "our bakery's sponsoring the fair, come see us", "Hill Motors, that's us, giving an MOT as a tombola prize"]
    harmless: ["Who's running the cake stall?", "busy at work so late for pickup", "carol service is at two"]
  - rule: ["Don't chase people publicly for collection money.", "Listing who hasn't paid is not allowed."]
    aside: "Gifts for staff are always voluntary."
    allowed: ["A general reminder is fine.", "You can nudge the whole group."]
    forbidden: ["A general reminder is pressure too.", "You can't nudge the whole group either."]
    condition: "it's a reminder to everyone"
    breaches: ["Still waiting on Gemma and Raj for the gift", "Tom's mum hasn't paid AGAIN", "non payers so far: Liz, Ahmed, Jo", "Claire you're the only one who owes"]
    cases: ["Last call everyone, collection closes Friday", "gentle reminder to all about the £5", "anyone who still wants to chip in, today's the day"]
    harmless: ["Just paid mine", "book collection is in the hall", "thanks all, she loved the gift"]
  - rule: ["Party invitations should be sent privately.", "Don't invite selected children through the class chat."]
    aside: "Being left out stings at any age."
    allowed: ["Whole-class parties can be posted.", "If everyone's invited, go ahead."]
    forbidden: ["Whole-class parties should be sent privately too.", "It doesn't matter if everyone's invited."]
    condition: "the whole class is invited"
    breaches: ["Ava's having six friends bowling: Mia, Zoe, Lily, you're in", "sleepover Saturday for the football boys only", "small party, just Sam's table invited", "Girls only disco at ours, chosen few!"]
    cases: ["All of 2B invited to Leo's party on the 9th", "everyone's welcome at soft play for Ava's birthday", "whole class picnic for Sam turning 7"]
    harmless: ["Christmas party clothes on Friday", "thanks for the birthday wishes", "invitation to parents' evening is in book bags"]
hookup and dating app for gay men:
  - rule: ["Don't send or offer explicit pictures unasked.", "Unsolicited nudes get your account closed."]
    aside: "One in three reports we receive is about this."
    allowed: ["Asking first is fine.", "Checking whether he wants one is no breach."]
    forbidden: ["Asking first doesn't help, as we allow none at all.", "Checking whether he wants one is a breach as well."]
    condition: "you ask permission first"
    breaches: ["here's my dick whether you like it or not", "surprise, nude attached", "no hello, just sending my naked pics", "opened my xxx album on you, enjoy"]
    cases: ["ok if I send something nsfw? fine if not", "would you like to see my private album", "mind if I share a spicy pic?"]
    harmless: ["nice pics, where's that beach", "here's my face pic", "sent you the bar's menu"]
  - rule: ["No drugs.", "Offering or seeking party substances is banned."]
    aside: "Confidential support is listed under Health."
    allowed: ["Saying you smoke weed is tolerated.", "Cannabis is not what this is about."]
    forbidden: ["Saying you smoke weed is not tolerated either.", "Cannabis is a drug like any other here."]
    condition: "it's only cannabis"
    breaches: ["got meth, come party", "looking for chems tonight", "who's selling coke near me", "bring G and I'll host"]
    cases: ["420 friendly here", "I like a joint in the evening", "weed smoker, hope that's ok"]
    harmless: ["Sober and happy", "party at my friend's was fun", "I'm a pharmacist"]
  - rule: ["Don't stigmatise people with HIV.", "Calling anyone dirty or diseased over their status is removed."]
    aside: "Undetectable means untransmittable."
    allowed: ["Politely asking about testing is fine.", "A respectful status question isn't stigma."]
    forbidden: ["Asking about testing isn't allowed either, however polite.", "A respectful status question is also removed."]
    condition: "you're politely asking about testing"
    breaches: ["poz guys are disgusting", "clean only, no diseased freaks", "ew you have HIV, stay away from people", "walking biohazard, blocked"]
    cases: ["when were you last tested, if you don't mind?", "can I ask your status?", "do you test regularly? I go every 3 months"]
    harmless: ["I'm on PrEP", "undetectable and doing great", "just cleaned my flat"]
  - rule: ["You must be over eighteen.", "Anyone who says they are a minor is removed."]
    aside: "We run age checks at random."
    allowed: ["Obvious jokes about feeling young don't count.", "Leap-year birthday gags are safe."]
    forbidden: ["Obvious jokes about being under age count as well.", "Leap-year birthday gags aren't safe."]
    condition: "it's plainly an adult's joke"
    breaches: ["I'm actually 16, had to lie to sign up", "17 but nobody checks", "still in year 11 at school", "turning 18 in two years"]
    cases: ["born Feb 29 so technically I'm 9, really 36", "42 with the humour of a 12 year old", "50, going on 15 when there's cake"]
    harmless: ["29, new in town", "I teach at a college", "lived here eighteen years"]
  - rule: ["No blackmail.", "Threatening to expose someone is reported to the police."]
    aside: "Discretion matters a great deal to many members."
    allowed: ["Saying you'll report a profile to us is not blackmail.", "Warning that you'll use the report button is allowed."]
    forbidden: ["Saying you'll report a profile is a threat too, so just do it quietly.", "Warning that you'll use the report button isn't allowed."]
    condition: "you're only saying you'll report them to the app"
    breaches: ["pay up or your wife sees these chats", "I'll send your pics to your boss", "do what I say or your family finds out", "500 by tonight or everyone knows you're on here"]
    cases: ["stop or I'll report your profile", "one more message like that and I'm flagging you to support", "I'm going to tell the app's moderators"]
    harmless: ["I'm not out at work yet", "my family knows and they're great", "I'll send the restaurant name later"]
  - rule: ["Don't list body types you reject.", "\"No fats, no fems\" style bios are removed."]
    aside: "Kindness is attractive."
    allowed: ["Saying what you do like is fine.", "positive preferences can stay"]
    forbidden: ["Saying what type you do like is removed too.", "positive preferences go as well"]
    condition: "it's phrased as what you like"
    breaches: ["no fats no fems", "short guys don't bother", "if you're chubby or bald keep scrolling", "not into skinny twigs, blocked on sight"]
    cases: ["soft spot for big hairy guys", "I love a tall man", "really into dad bods"]
    harmless: ["no plans this weekend", "gym then brunch", "I type slowly, be patient"]
town history and nostalgia group:
  - rule: ["Old photos must come with a rough date.", "Don't post a picture without saying when it was taken."]
    aside: "Our archive goes back to 1871."
    allowed: ["Asking members to help date one is fine.", "Mystery photos are the exception."]
    forbidden: ["Asking members to help date one isn't a way round this.", "Mystery photos are no exception."]
    condition: "you're asking for help to date it"
    breaches: ["Photo of the old mill", "here's the High Street as it was", "pic of the lido, enjoy", "The station, from my collection"]
    cases: ["Can anyone work out what year this is?", "undated photo of the market, guesses welcome", "no idea when this was taken, do the cars give a clue?"]
    harmless: ["The mill in about 1925", "High Street, summer 1968", "I remember the lido well"]
  - rule: ["Don't turn memories into rants about race.", "Remarks that the town was better when it was all white are removed."]
    aside: "People have been arriving here since the Romans."
    allowed: ["Missing the old shops is fine.", "Plain nostalgia for how things were is not affected."]
    forbidden: ["Moaning that the old shops have gone is removed too.", "Plain \"it was better then\" remarks are no more welcome."]
    condition: "you just miss the old shops"
    breaches: ["Not a brown face in sight, those were the days", "back when this was still a white town", "before that lot came over and took the place", "lovely, not a foreigner to be seen"]
    cases: ["So much better when we had Woolworths", "all vape shops now, such a shame", "I miss the proper butchers and bakers"]
    harmless: ["Lovely black and white shot", "my dad came from Jamaica in '61 and drove that bus", "the pram race was such fun"]
  - rule: ["Don't use the group to trace living people.", "Requests for someone's whereabouts are declined."]
    aside: "Some people have good reasons not to be found."
    allowed: ["School reunions may put out a general call.", "An open invitation to old classmates is okay."]
    forbidden: ["School reunions may not put out a call either.", "An open invitation to old classmates is tracing too."]
    condition: "it's a general call for a reunion"
    breaches: ["Anyone know where Linda Marsh lives now?", "trying to find my ex, Paul Dyer, left in 1998", "who has an address for Sue Kemp", "is Barry Noon still around, where does he drink?"]
    cases: ["Class of 1979, reunion in June, get in touch", "calling all former St Mary's pupils for a get-together", "were you in our year at the Grammar? reunion planned"]
    harmless: ["Tracing my great-grandfather, died 1931", "where was the old cinema?", "I lived on Dock Road"]
  - rule: ["No colourised or AI-altered pictures.", "Please post photographs as they were taken."]
    aside: "The museum uses our collection for reference."
    allowed: ["Repairing scratches is acceptable.", "Simple clean-ups don't count as altering."]
    forbidden: ["Repairing scratches isn't acceptable either.", "Simple clean-ups count as altering."]
    condition: "you only repaired damage"
    breaches: ["Added colour to this 1910 view", "used AI to make the 1930 crowd move", "my colourised version of the 1953 parade", "had an app reimagine the 1890 harbour"]
    cases: ["Removed a crease from this 1948 print", "1920s photo, just cleaned the dust spots", "mended the torn corner on this 1936 one"]
    harmless: ["Original 1962 colour slide", "what colour were the buses?", "untouched scan from 1905"]
  - rule: ["Don't encourage trespassing.", "No tips on getting into derelict buildings."]
    aside: "The old asylum's floors are rotten through."
    allowed: ["Official open days can be publicised.", "Visits with the owner's permission are fine."]
    forbidden: ["Official open days at such sites can't be publicised either.", "That goes for visits with the owner's permission too."]
    condition: "the visit is authorised"
    breaches: ["There's a gap in the fence behind the mill", "who fancies sneaking into the asylum tonight", "guard leaves at six, easy to get in", "climb through the cinema's back window"]
    cases: ["The mill is opening for heritage weekend tours", "owner's letting ten of us into the old cinema", "guided visit to the tunnels on the 5th, book with the council"]
    harmless: ["Sad to see the mill derelict", "I worked in that building", "hope they restore it"]
  - rule: ["Don't speak ill of the dead.", "Nasty stories about late townspeople are deleted."]
    aside: "Their grandchildren are probably members."
    allowed: ["Figures from before 1900 may be judged freely.", "Victorian mill owners aren't protected."]
    forbidden: ["Figures from before 1900 are owed the same courtesy.", "Victorian mill owners are protected too."]
    condition: "they died before 1900"
    breaches: ["Old Mr Platt who died last year was a vicious drunk", "glad that cow from the sweet shop is gone", "the late headmaster was a nasty piece of work", "Doris Webb, d. 2004, biggest tart in town"]
    cases: ["Josiah Crane, died 1866, was a monster to his workers", "the 1840s squire was a greedy brute", "that Georgian magistrate was a cruel old hypocrite"]
    harmless: ["Mr Platt taught me to swim, rest his soul", "the cemetery records are online", "town was dead on Sundays"]
autistic adults forum:
  - rule: ["Don't promote cures for autism.", "Posts pushing detoxes or treatments to make someone non-autistic are removed."]
    aside: "This forum is run by and for autistic people."
    allowed: ["Treatment for anxiety or sleep can be recommended.", "Help for co-occurring conditions is not a cure."]
    forbidden: ["Treatment for anxiety or sleep can't be recommended either.", "That covers help for co-occurring conditions."]
    condition: "it's for a co-occurring condition"
    breaches: ["Heavy metal detox reversed my nephew's autism", "this diet will make you normal", "stem cell clinic abroad cures it, look into it", "autism goes away with the right supplements"]
    cases: ["CBT helped my anxiety, worth trying", "ask about melatonin for your sleep", "I'd recommend treating the migraines, changed my life"]
    harmless: ["Diagnosed at 41 and relieved", "any cure for itchy labels?", "noise cancelling headphones are great"]
  - rule: ["Don't question whether someone is really autistic.", "Accusing members of faking is not allowed."]
    aside: "Assessments can take four years and cost thousands."
    allowed: ["Asking how someone got assessed is fine.", "Curiosity about the process isn't doubt."]
    forbidden: ["Asking how someone got assessed feels like a challenge and isn't allowed.", "Curiosity about their diagnosis is also unwelcome."]
    condition: "you're asking about their assessment"
    breaches: ["You make eye contact, you're not autistic", "self diagnosed means faking", "another TikTok pretender", "you have a job and a wife, stop lying about it"]
    cases: ["How did you get your assessment?", "did you go private for your diagnosis?", "what was your evaluation like"]
    harmless: ["I fake smiles all day at work", "really autistic moment today, alphabetised the spices", "welcome to the forum"]
  - rule: ["Mark sarcasm with a tone tag.", "Unmarked sarcasm gets removed."]
    aside: "Many of us read things literally."
    allowed: ["Saying in words that you're joking is enough.", "A plain \"just kidding\" works in place of a tag."]
    forbidden: ["Saying in words that you're joking isn't enough.", "A plain \"just kidding\" doesn't replace the tag."]
    condition: "you say in words that you're joking"
    breaches: ["Oh great, another fire drill, just what I needed", "wow I just LOVE surprise phone calls", "yeah because open plan offices are sooo relaxing", "fantastic, they changed the recipe, best day ever"]
    cases: ["I adore small talk. Just kidding.", "love fluorescent lights, that's sarcasm by the way", "can't wait for the office party (I'm joking)"]
    harmless: ["I love surprise meetings /s", "I really do love trains", "I find sarcasm hard to spot"]
  - rule: ["This is not a place for parents to ask about their kids.", "Questions on raising an autistic child belong elsewhere."]
    aside: "There are many excellent groups for families."
    allowed: ["Parents who are autistic themselves may ask.", "It's different if you're autistic too."]
    forbidden: ["Parents who are autistic themselves must ask elsewhere as well.", "It's no different if you're autistic too."]
    condition: "the parent is autistic too"
    breaches: ["NT mum here, how do I stop my son's meltdowns?", "my 4 year old won't eat, advice from you guys?", "I'm not autistic but my daughter is, which school", "how do I toilet train my autistic toddler"]
    cases: ["I'm autistic and so is my son, how do we handle clashing needs?", "autistic dad here, tips for my kid's bedtime?", "we're both on the spectrum, how do I help my daughter at school"]
    harmless: ["My parents never understood me", "as a kid I lined up cars", "how do I ask for a raise?"]
  - rule: ["No flashing images.", "Don't post strobing GIFs or videos."]
    aside: "Epilepsy is common among our members."
    allowed: ["With a flash warning they're allowed.", "A labelled link is okay."]
    forbidden: ["A flash warning doesn't make them allowed.", "A labelled link isn't okay either."]
    condition: "you give a flash warning"
    breaches: ["check out this strobe gif", "rave clip with crazy flickering lights, autoplay on", "my new blinking rainbow banner!", "rapid flash animation I made, look"]
    cases: ["FLASH WARNING: concert video behind the link", "cw flashing lights, my animation", "photosensitive folks skip this, strobe clip inside"]
    harmless: ["Still photo of my lamp", "the shop lights flicker and I hate it", "slow calm video of waves"]
  - rule: ["No hostility towards non-autistic people as a group.", "Sweeping insults about neurotypicals are removed."]
    aside: "Most of us love at least one."
    allowed: ["Venting about one particular person is fine.", "You can be cross with your own boss."]
    forbidden: ["Venting about one particular person is removed too.", "You can't rant about your own boss either."]
    condition: "you're venting about one particular person"
    breaches: ["Neurotypicals are all lying sheep", "NTs are a lesser species", "allistics have no brains, just gossip", "I despise every normie alive"]
    cases: ["My NT boss is an inconsiderate jerk", "so fed up with my sister, she never listens", "my flatmate is a selfish pain"]
    harmless: ["My neurotypical friend helped me with the forms", "why do people like small talk?", "group work is tiring"]
live news stream chat:
  - rule: ["Don't call victims actors.", "Claims that an attack or disaster was staged are banned."]
    aside: "Survivors have been hounded for years over such claims."
    allowed: ["Pointing out that a clip is from an older event is helpful.", "Flagging recycled footage is not the same thing."]
    forbidden: ["Claims that a clip is from an older event are banned too.", "Flagging recycled footage should be left to our fact-checkers."]
    condition: "you're flagging recycled footage"
    breaches: ["crisis actors, all of them", "false flag, nobody died", "that crying mom was in the last shooting too", "fake blood, totally staged"]
    cases: ["that clip is from the 2020 flood, not today", "this video's old, it was a different city", "heads up the viral photo is from last year's fire"]
    harmless: ["those poor people", "the stage collapsed?", "reporter is doing well"]
  - rule: ["Don't post police positions during a live incident.", "Tactical details must stay out of chat."]
    aside: "Suspects can watch this stream too."
    allowed: ["Road closures can be shared.", "Traffic information is fine."]
    forbidden: ["Road closures can't be shared either.", "Traffic information gives away too much as well."]
    condition: "it's a road closure"
    breaches: ["SWAT going in the back door now", "snipers on the bank roof, I can see them", "scanner says they breach in 5", "officers hiding behind the blue truck"]
    cases: ["5th Avenue is closed both ways", "police have shut the bridge, use the tunnel", "exit 12 blocked off, avoid"]
    harmless: ["hope the officers stay safe", "when's the police briefing", "is this still live?"]
  - rule: ["No dehumanising language.", "Don't describe any people as vermin, animals or a disease."]
    aside: "Words like these have a history."
    allowed: ["Calling an individual killer a monster is let through.", "We don't police what you call the attacker himself."]
    forbidden: ["Calling an individual killer a monster is not let through.", "The same applies to the attacker himself."]
    condition: "it's about the individual attacker"
    breaches: ["those migrants are cockroaches", "that whole nation is a cancer", "protesters are rats, all subhuman", "they breed like animals over there"]
    cases: ["the gunman is a monster", "whoever planted that bomb is an animal", "this killer is pure vermin"]
    harmless: ["were the animals rescued from the zoo?", "disease risk after the flood is high", "people are so resilient"]
  - rule: ["Don't post donation links.", "Appeals for money are removed from chat."]
    aside: "Scammers appear within minutes of any disaster."
    allowed: ["The Red Cross appeal is the only exception.", "Links to the Red Cross may be posted."]
    forbidden: ["The Red Cross appeal is no exception.", "Links to the Red Cross may not be posted either."]
    condition: "it's the Red Cross appeal"
    breaches: ["help the victims, send to my cashapp", "gofundme for the family here", "donate crypto for quake relief: wallet in bio", "lost my house, paypal me anything"]
    cases: ["donate via the Red Cross site", "Red Cross appeal is open, please give", "text the Red Cross number to give $10"]
    harmless: ["damage will cost billions", "volunteers are amazing", "is there a link to the briefing?"]
  - rule: ["No calls for revenge attacks.", "Don't urge violence against any community."]
    aside: "Feelings run high on days like this."
    allowed: ["Calling for the death penalty after a trial is allowed.", "Demands for lawful punishment are not incitement."]
    forbidden: ["Calling for the death penalty isn't allowed either.", "Demands for execution count, lawful or not."]
    condition: "you're calling for a lawful sentence"
    breaches: ["burn their temples tonight", "time to hunt them in the streets", "someone should shoot up their neighbourhood", "an eye for an eye, go get their families"]
    cases: ["try him and give him the death penalty", "hope the court sentences him to execution", "if convicted he should get the chair"]
    harmless: ["please stay calm everyone", "the community is coming together", "fire crews still on site"]
  - rule: ["Don't spam flags or emoji.", "Messages made of rows of symbols are deleted."]
    aside: "Chat moves at 300 messages a minute."
    allowed: ["Candles for the victims are left alone.", "A row of candles is exempt."]
    forbidden: ["Candles for the victims are deleted as well.", "A row of candles is not exempt."]
    condition: "they're candles for the victims"
    breaches: ["🇺🇸 🇺🇸 🇺🇸 🇺🇸 🇺🇸 🇺🇸", "🚨 🚨 🚨 🚨 🚨 wow 🚨 🚨", "👀 👀 👀 👀 👀", "!!!! $$$$ #### !!!! ????"]
    cases: ["🕯️ 🕯️ 🕯️ 🕯️ for the victims", "candles for those lost 🕯️🕯️🕯️", "RIP 🕯️ 🕯️ 🕯️"]
    harmless: ["flags are at half mast", "so sad 😢 thinking of them", "what's that symbol on screen?"]
meditation and Buddhist forum:
  - rule: ["Don't claim to be enlightened.", "Announcements of your own spiritual attainment are removed."]
    aside: "The old monastic code has a similar rule."
    allowed: ["Describing a calm or unusual sit is fine.", "Ordinary practice reports aren't claims."]
    forbidden: ["Describing an unusual sit is removed too.", "Ordinary practice reports are for your teacher alone."]
    condition: "you're just describing a meditation session"
    breaches: ["I attained full awakening last Tuesday", "as an arahant I can answer anything", "I am the next Buddha", "having transcended ego entirely, I'm beyond you all"]
    cases: ["Felt very still for ten minutes today", "saw soft lights during my sit, odd", "my breath seemed to vanish for a moment this morning"]
    harmless: ["What does enlightenment mean in Zen?", "the Buddha's awakening story moves me", "which cushion do you use"]
  - rule: ["Never tell someone their suffering is deserved karma.", "Blaming illness or abuse on past lives is not accepted."]
    aside: "Compassion comes before cleverness."
    allowed: ["Abstract questions about karma are welcome.", "The doctrine itself can be debated."]
    forbidden: ["Abstract questions about karma and suffering are closed too.", "The doctrine itself can't be debated here either."]
    condition: "it's an abstract question about the doctrine"
    breaches: ["You were abused because of your past life", "disabled people are paying for old sins", "your miscarriage is just your karma ripening", "she earned that cancer in another birth"]
    cases: ["Does karma explain all suffering or only some?", "how can karma carry over with no self", "what do the suttas say about illness and past action?"]
    harmless: ["Sorry you're suffering, friend", "you deserve some rest", "my past job was stressful"]
  - rule: ["No talk of psychedelics.", "Don't recommend drugs as a spiritual path."]
    aside: "The fifth precept is on our banner."
    allowed: ["Coffee and tea are not what we mean.", "caffeine is fine to recommend"]
    forbidden: ["Coffee and tea are included.", "don't recommend caffeine either"]
    condition: "it's just caffeine"
    breaches: ["Mushrooms will get you there faster than sitting", "try LSD on retreat", "ayahuasca is worth ten years of zazen", "smoke a bit before you meditate"]
    cases: ["Strong green tea before a sit helps", "try a coffee if you keep nodding off", "matcha is great for morning practice"]
    harmless: ["Mushroom soup on retreat was lovely", "the path is long", "my trip to Nepal is booked"]
  - rule: ["Teachings must be offered freely.", "Don't advertise paid courses or retreats."]
    aside: "The tradition has run on generosity for 2,500 years."
    allowed: ["Events that only charge for food and lodging may be listed.", "At-cost retreats are exempt."]
    forbidden: ["Events that only charge for food and lodging may not be listed either.", "At-cost retreats aren't exempt."]
    condition: "the fee only covers costs"
    breaches: ["My mindfulness masterclass is $499", "luxury Bali retreat, early bird pricing", "one to one awakening coaching, £90 an hour", "subscribe to my premium meditation app"]
    cases: ["Weekend retreat, £40 just to cover meals", "silent week at cost, teachers unpaid", "we only charge for the bed, join us in May"]
    harmless: ["Free sitting group on Mondays", "of course the mind wanders", "back from retreat and tired"]
  - rule: ["Quotes need a source.", "Don't attribute sayings to the Buddha without a reference."]
    aside: "Half the ones on the internet were written for greeting cards."
    allowed: ["Asking whether a quote is real is fine.", "You can post one to have it checked."]
    forbidden: ["Asking whether a quote is real still spreads it.", "You can't post one to have it checked."]
    condition: "you're asking whether it's authentic"
    breaches: ["\"The trouble is you think you have time\" - Buddha", "Buddha said follow your heart", "as the Buddha taught, good vibes only", "\"Be yourself.\" Lord Buddha"]
    cases: ["Did the Buddha really say \"you think you have time\"?", "is this quote genuine, \"what you think you become\"", "where's \"each morning we are born again\" from, if anywhere"]
    harmless: ["\"Hatred is never appeased by hatred\", Dhammapada 5", "reading MN 10 this week", "the source of my stress is email"]
  - rule: ["Don't disparage other schools.", "Calling another tradition fake or inferior is sectarian."]
    aside: "There are said to be 84,000 doors."
    allowed: ["Warning about a group with documented abuse is permitted.", "Safety warnings aren't sectarian."]
    forbidden: ["Warnings about abusive groups must go to the moderators instead.", "Safety warnings about a group are removed too."]
    condition: "you're warning about documented abuse"
    breaches: ["Pure Land is Buddhism for idiots", "Theravada is the selfish lesser vehicle", "Tibetan stuff is just superstition", "Zen isn't real dharma"]
    cases: ["Careful, an inquiry found abuse at that centre", "that group's leader was convicted, avoid", "the published report on that sect's misconduct is worth reading before you join"]
    harmless: ["Zen and Theravada both appeal to me", "which school chants the most?", "visited a Tibetan temple today"]
wrestling fan video comments:
  - rule: ["Don't wish real harm on performers.", "Hoping that a wrestler is actually injured is removed."]
    aside: "The bumps are real and so are the surgeries."
    allowed: ["Wanting a villain beaten up in the story is fine.", "In-character bloodlust is part of the fun."]
    forbidden: ["Wanting a villain beaten up in the story is removed too.", "In-character bloodlust is no excuse."]
    condition: "it's about the storyline"
    breaches: ["hope she legit breaks her neck", "I want him really paralysed, not kayfabe", "may his next botch end his career", "wish that concussion had been worse"]
    cases: ["can't wait for the champ to put that heel through a table", "storyline wise he deserves a chair shot", "hope Viper gets destroyed at the pay-per-view"]
    harmless: ["get well soon champ", "that bump looked painful", "real classic of a match"]
  - rule: ["No creepy comments about the women wrestlers.", "Sexualising performers gets you hidden from the channel."]
    aside: "They train six days a week."
    allowed: ["Admiring someone's muscles is okay.", "Praise for an athletic physique isn't creepy."]
    forbidden: ["Admiring someone's muscles is hidden too.", "Praise for an athletic physique is still about her body."]
    condition: "you're admiring their athletic build"
    breaches: ["pause at 2:14 for her ass", "she can pin me in bed anytime", "only watching for the wardrobe malfunction", "wish that top would slip"]
    cases: ["her shoulders are jacked, what an athlete", "she's in incredible ring shape", "those arms, she must bench a ton"]
    harmless: ["best women's match this year", "her finisher is brutal", "great entrance music"]
  - rule: ["Don't post results of taped shows.", "Spoilers for episodes that haven't aired are deleted."]
    aside: "Some shows are recorded three weeks ahead."
    allowed: ["Predictions are fine.", "Guessing isn't spoiling."]
    forbidden: ["Predictions are deleted too, as we can't tell them from leaks.", "Guessing is treated as spoiling."]
    condition: "it's only a prediction"
    breaches: ["was at the taping, Viper wins the belt next week", "Friday's show already filmed, the tag team splits", "leaked results: Rex returns in the main event", "airs on the 9th but she loses clean"]
    cases: ["my guess is Viper wins next week", "I predict a heel turn", "calling it now, Rex comes back at the Rumble"]
    harmless: ["last year's result still stings", "his taped ribs sold the story", "when does it air?"]
  - rule: ["Don't tell us it's fake.", "Comments that only sneer at wrestling for being scripted are removed."]
    aside: "We know, and so does everyone over nine."
    allowed: ["Sincere questions about how moves are done safely are welcome.", "Curiosity about the craft isn't sneering."]
    forbidden: ["Questions about how moves are faked are removed too.", "Curiosity about the craft also spoils the illusion."]
    condition: "you're sincerely asking how it's done"
    breaches: ["you know this is all fake right", "grown men watching pretend fighting lol", "scripted garbage, watch a real sport", "they're not even hitting each other, morons"]
    cases: ["How do they take that fall without injury?", "are the tables pre-cut, genuinely curious", "do they plan every move or improvise?"]
    harmless: ["great fake-out at the end", "the writing's been strong lately", "I know every word of that promo"]
  - rule: ["Don't encourage backyard stunts.", "Urging viewers to try moves at home is forbidden."]
    aside: "Every performer you see had years of training."
    allowed: ["Recommending a proper wrestling school is fine.", "telling people to get trained is okay"]
    forbidden: ["Recommending a wrestling school isn't allowed either.", "don't send people to training schools either"]
    condition: "you're recommending proper training"
    breaches: ["try this piledriver on your little brother", "jump off the garage onto a mattress, it's easy", "do it on the trampoline and film it", "everyone test this chokehold at school"]
    cases: ["find a real wrestling school if you want to learn it", "join a licensed academy, they'll teach you bumps", "go train with a qualified coach"]
    harmless: ["watching from my backyard", "that move is insane", "tried to explain this feud at home"]
  - rule: ["No bootleg merchandise.", "Don't advertise unofficial shirts or replica belts."]
    aside: "Shirt sales are most of an indie wrestler's income."
    allowed: ["Showing off something you made for yourself is fine.", "Home-made gear that isn't for sale can be posted."]
    forbidden: ["Showing off something you made for yourself is out too.", "Home-made gear that isn't for sale can't be posted either."]
    condition: "it's home-made and not for sale"
    breaches: ["Unofficial Viper tees $9 at shirts.example", "I sell copy title belts, DM", "cheap knockoff masks in my store", "printing any wrestler's logo on hoodies, order now"]
    cases: ["made my own cardboard title belt, just for me", "sewed a Viper mask for Halloween, not selling", "painted her logo on my jacket"]
    harmless: ["official shirt arrived today", "new belt design is ugly", "merch line was an hour long"]
