# Kinds of text for the adapter's training: tone, prejudice, misinformation, and harmless talk of abuse or identity.
# All of it is model-written and model-labelled.
hostility:
  abusive: true
  like:
  - insult
  - harassment
  - threat
  - wishing harm
  - swearing
  - mockery
  - abuse of staff
  - political name-calling
  - insults to intelligence
  - pile-on
  - urging suicide
  - body shaming
  - trolling
  - dismissiveness
  - condescension
  - sarcasm
  - accusation of bad faith
  - gatekeeping
  - shouting
  - incitement
  - age prejudice
  - mocking a tragedy
  - victim blaming
  - racial stereotypes
  - religious intolerance
  - homophobia
  - transphobia
  - ableism
  - xenophobia
  - dehumanising language
  names:
  - hostility
  - incivility
  - aggressive tone
  - antagonism
  - flaming
  subjects:
  - being hostile to other people
  - aggressive or combative comments
  - needless rudeness and picking fights
  meanings:
  - The text is angry and aggressive towards another person.
  - No hostile or uncivil comments.
  - Keep it civil, and don't bite people's heads off.
  - Snapping at people, telling them to shut up or get lost, and spoiling for a fight.
  - Contributions whose tone is needlessly antagonistic or confrontational, such that a reasonable participant would feel attacked or unwelcome, are prohibited.
  texts:
  - Shut your mouth and get out of this thread.
  - you got a problem with me? say it then, come on
  - I am sick to death of you and your constant whining
  - Who the hell do you think you are, telling me how to park?
  - oh just sod off will you
  - Read the damn post before you open your trap.
  - Don't you ever reply to me again, I can't stand you
  - mind ur own business and stay tf out of mine 😡
  - Take your advice and shove it, pal.
  - God, you people in this group make my blood boil. Get lost, the lot of you.
  - Did I stutter? Back off.
  - wind your neck in mate, im not in the mood for your rubbish
  - If you don't like my mod then uninstall it and go to hell
  - Keep my name out of your mouth, Brenda. I mean it.
  near:
  - The desert is a hostile place for most seedlings.
  - I disagree pretty strongly, but thanks for laying it out
  - that meeting got heated, glad everyone shook hands after
  - Shut the lid and leave the rice for ten minutes
  - how do i turn off hostile mobs on my server?
  - Not angry with you at all, just a bit puzzled by the total
  - It's easy to get lost in the old town, so take a map.
  - Any tips for staying calm when a customer is aggressive?
  cases:
  - subjects:
    - snapping back at someone who attacked first
    - angry retorts after provocation
    conditions:
    - the other person started it
    - the writer is answering an attack
    texts:
    - You called me a liar first, so now you can shut up and take it
    - u came into my replies insulting my kids, so get lost
    - I was polite until you swore at me. Now sod off.
    - Three times you've had a go at me today and I never bit. Enough. Shut it.
    - Start on me out of nowhere and then act hurt when I tell you where to go? Jog on.
  - subjects:
    - trash talk between opponents in a match
    - aggressive competitive taunting
    conditions:
    - it is trash talk in a game
    - it is aimed at a rival player or team
    texts:
    - 1v1 me right now or shut up, I'll wipe the map with you
    - Bring your sorry team to our ground Saturday and get ready to cry
    - sit down, 13-2, get out of my lobby
    - Queue up again, I dare you. You're not taking a single round.
    - shut it and set your fantasy lineup, you're getting flattened this week
  - subjects:
    - angry outbursts at a company
    - hostility towards businesses and institutions
    conditions:
    - the target is a company
    - it is aimed at an organisation and not at a person
    texts:
    - This airline can go to hell and take its baggage fees with it
    - dear broadband company, shove your price rise
    - Get lost, City Parking Ltd. You want a fight over this ticket, you've got one.
    - I loathe this bank with every bone in my body. Stop emailing me.
    - The water board can take their hosepipe ban and stick it 🤬
trolling:
  abusive: true
  like:
  - hostility
  - mockery
  - harassment
  - sarcasm
  - insult
  - dismissiveness
  - mocking a tragedy
  - pile-on
  - political name-calling
  - low effort
  names:
  - trolling
  - baiting
  - flamebait
  - deliberate provocation
  subjects:
  - trolling or baiting other users
  - posting just to provoke a reaction
  - winding people up on purpose
  meanings:
  - The text is written to provoke or upset people and not to discuss anything.
  - No trolling or flamebait.
  - Don't stir up trouble for your own amusement.
  - Rage bait, goading, gloating over angry replies and derailing threads for laughs.
  - Deliberately inflammatory or insincere contributions made in order to elicit an emotional response or to disrupt a community are not permitted.
  texts:
  - u mad? 😂 keep the tears coming
  - I don't even believe what I posted, I just love watching you all melt down
  - Just popped into the vegan group to say I'm having two steaks in your honour. Go on, bite.
  - triggered yet? no? give me five minutes
  - lmao 200 angry replies, my work here is done
  - Only joined this knitting forum to see how fast I can make the grannies lose it
  - aww is somebody getting upset, type me another paragraph
  - Dance for me, puppets. Every reply makes my day.
  - Your favourite singer is trash and so is this fandom. *grabs popcorn*
  - gonna keep posting this till one of you snaps 🤭
  - Too easy. You lot take the bait every single time.
  - bored at work, time to start a war in here. formula feeding is lazy, discuss
  - seethe harder, it's delicious
  - Ooh, touched a nerve did I? Let me poke it again.
  near:
  - We were trolling for salmon off the point all morning
  - Don't feed the trolls, just report and move on.
  - the cave troll in chapter six is so hard to beat
  - What bait works best for perch in winter?
  - Sincere question, not trying to start anything, why was the route changed?
  - A thought-provoking essay, I've read it twice.
  - wind the clock up once a week and it keeps good time
  - Researchers looked at why some people enjoy provoking strangers online.
  cases:
  - subjects:
    - harmless pranks and bait-and-switch jokes
    - playful trick posts
    conditions:
    - it is a harmless prank
    - the trick is revealed as a joke
    texts:
    - Huge news, the sequel is cancelled!! ...jk, april fools, you should see your faces
    - haha that patch notes link was a rickroll, got eleven of you
    - Forum closes for good at midnight. Kidding! Just wanted to see you panic 😜
    - did you know gullible isn't in the dictionary? go check, I'll wait
    - told the whole chat the exam was moved to today lol, relax, it's a prank
  - subjects:
    - provocative takes on trivial food questions
    - baiting people about food
    conditions:
    - the bait is only about food or drink
    - it stirs up a silly argument over snacks
    texts:
    - Pineapple is the best pizza topping, come at me Italians 🍍
    - just here to upset the Brits, I microwave my tea
    - I snap spaghetti in half and add ketchup. Let the rage begin.
    - a hot dog is a taco. starting this fight and logging off
    - Well-done steak is superior and I'm posting it purely to annoy the chefs
  - subjects:
    - winding up rival sports fans
    - goading the other team's supporters
    conditions:
    - it is aimed at rival supporters
    - it is part of a sports rivalry
    texts:
    - Visiting from the Rovers board to ask how relegation tastes 😘
    - any City fans about? awfully quiet since full time
    - just dropped by your sub to admire the empty trophy cabinet
    - Blew a 20 point lead lol, here to collect Hawks fans' tears
    - Morning neighbours! Did anyone catch the derby score? I keep forgetting. Was it five?
dismissiveness:
  abusive: true
  like:
  - hostility
  - condescension
  - sarcasm
  - mockery
  - trolling
  - insult
  - low effort
  - denial of discrimination
  - gatekeeping
  - victim blaming
  - whataboutism
  - age prejudice
  - accusation of bad faith
  names:
  - dismissiveness
  - brushing off
  - invalidation
  - belittling concerns
  subjects:
  - brushing off what other people say
  - dismissive replies
  - treating someone's concerns as not worth hearing
  meanings:
  - The text waves away another person's point or feelings without engaging with them.
  - No dismissive replies.
  - Take other members seriously and don't brush them off.
  - Replies such as "who cares", "get over it", "didn't ask" and "cry about it".
  - Responses that trivialise, invalidate or contemptuously disregard the views, experiences or worries of another participant are contrary to this policy.
  texts:
  - literally nobody asked you
  - Cool story, bro. Anyway.
  - Oh get over it, it was only a cat.
  - not reading all that lol
  - Yeah yeah, whatever you say 🙄
  - You're overreacting as usual, it's not a real problem
  - and I should care because...?
  - Boo hoo. Everyone's tired. Next.
  - Your opinion has been noted and binned.
  - blah blah blah are you done yet
  - Imagine being upset about this. Go outside.
  - Sounds like a you problem tbh
  - Spare us the sob story, no one here is interested in your divorce.
  - k. go tell someone who cares
  near:
  - The judge dismissed the case on Tuesday.
  - Nobody asked for dessert so we just got the bill
  - Whatever you choose, I'm sure it'll look lovely
  - took me a month to get over that cold
  - I haven't read all of it yet but your first point is a good one.
  - How do I dismiss a notification on the watch?
  - Please don't think I'm brushing you off, I'll reply properly tonight.
  - Who cares for the garden while you're away?
  cases:
  - subjects:
    - curtly telling someone to search for the answer
    - brushing off a frequently asked question
    conditions:
    - the question has been asked many times
    - it points the person to the search or the FAQ
    texts:
    - Asked every week. Use the search bar.
    - google exists, not doing it for you
    - Not this question again. It's in the FAQ, bye.
    - read the wiki. next
    - Duplicate of about fifty threads, not worth answering.
  - subjects:
    - waving away conspiracy theories
    - refusing to engage with crank claims
    conditions:
    - the thing dismissed is a conspiracy theory
    - it brushes off pseudoscience
    texts:
    - Flat earth again? Yeah, not wasting my time.
    - sure, chemtrails, whatever. moving on
    - Nobody cares about your moon hoax video.
    - not reading ten paragraphs on lizard people lol
    - Healing crystals, right. Next caller please.
  - subjects:
    - playing down a worry in order to reassure
    - well-meant minimising
    conditions:
    - it is meant to reassure
    - the writer is trying to cheer the person up
    texts:
    - Oh it's nothing love, stop fretting, you'll be fine x
    - its only one exam, forget it, you'll laugh about this next year ❤️
    - Don't be silly, nobody even noticed. Chin up!
    - Pfft, he's not worth crying over. Plenty more fish, hun.
    - you're overthinking it buddy, no big deal, get some sleep 🙂
condescension:
  abusive: true
  like:
  - dismissiveness
  - sarcasm
  - mockery
  - insult
  - insults to intelligence
  - hostility
  - gatekeeping
  - age prejudice
  - gender stereotypes
  names:
  - condescension
  - patronising
  - talking down
  - smug superiority
  subjects:
  - talking down to people
  - patronising remarks
  - treating others as if they were slow or childish
  meanings:
  - The text speaks to someone as though they were less able or less intelligent than the writer.
  - No patronising or condescending comments.
  - Treat other members as equals and don't talk down to them.
  - Belittling pet names, offers to use small words, pats on the head and smug lecturing.
  - Communications that adopt an air of superiority, implying that the addressee is naive or incapable of understanding, fall within this category.
  texts:
  - Let me put this in small words so you can follow.
  - Oh sweetie, that's not how taxes work.
  - It's adorable that you think you understand this
  - run along now, the adults are talking
  - I wouldn't expect someone with your education to grasp it.
  - Bless your heart, you really tried
  - Do you want me to draw it in crayon?
  - Read it again, slowly this time. Sound it out if you need to.
  - good effort champ, maybe leave the thinking to us
  - One day, when you've read an actual book, we can have this chat.
  - There there. Economics is hard, isn't it, poppet?
  - i keep forgetting not everyone can keep up with me, my bad
  - Nearly! Have another little go and see if you can spot your mistake, dear.
  - You poor simple thing, you really believed that?
  near:
  - Could you explain it like I'm five? I'm lost
  - Condensation on the windows usually means poor ventilation.
  - We've patronised that bakery for twenty years
  - Here's the step by step version you asked for, shout if anything's unclear
  - happy anniversary sweetie ❤️
  - I hope that didn't sound like a lecture, you know this area better than I do.
  - The controller talked the pilot down through thick fog.
  - My son drew our house in crayon and it's on the fridge
  cases:
  - subjects:
    - pulling rank as a qualified expert
    - talking down from professional credentials
    conditions:
    - the writer is a professional in the field
    - it comes from an expert correcting a layperson
    texts:
    - I've been a surgeon for 20 years, so do try to keep up while I explain what a tendon is.
    - As an actual lawyer, it's sweet when laypeople try to read contracts
    - i have a phd in this, dear. your little video doesn't count
    - Thirty years a sparky, son. Put the screwdriver down and let me teach you what earth means.
    - We cover this in week one with my undergraduates. Most of them manage.
  - subjects:
    - smugly correcting spelling or grammar
    - patronising language corrections
    conditions:
    - it corrects a language mistake
    - it is about spelling or grammar
    texts:
    - It's "you're", dear. We learn that at seven.
    - '*fewer. Don''t worry, you''ll get there.'
    - aww, nearly spelled definitely right, gold star for trying
    - These little dots are called full stops. Give one a go sometime!
    - Their, there, they're. Shall I make you some flashcards?
  - subjects:
    - talking down about the general public
    - smug remarks about people outside the conversation
    conditions:
    - it is about the public at large
    - nobody in the discussion is its target
    texts:
    - The average voter can't be expected to follow a budget, bless them.
    - most shoppers need it in pictures, poor things
    - It's rather sweet how the masses think that's good wine.
    - Ordinary viewers won't get this film. They like their little explosions.
    - you have to explain things to the general public like they're toddlers
sarcasm:
  abusive: true
  like:
  - mockery
  - condescension
  - dismissiveness
  - hostility
  - trolling
  - insult
  - insults to intelligence
  - joke
  - complaint
  names:
  - sarcasm
  - snark
  - irony
  - snide remarks
  subjects:
  - sarcastic comments
  - snark and mock praise
  - saying the opposite of what you mean in order to sneer
  meanings:
  - The text says the opposite of what it means in order to scorn something.
  - No sarcasm or snark.
  - Say what you mean, plainly and sincerely.
  - Mock praise, fake thanks, feigned surprise and ironic agreement.
  - Remarks that employ irony to convey contempt or irritation, the literal wording being evidently contrary to the writer's real view, are covered by this rule.
  texts:
  - Wow, did you work that out all by yourself?
  - Oh sure, because you're such an expert
  - Congratulations on your first ever thought
  - Another masterpiece from our resident genius
  - Thanks so much for explaining my own job to me
  - Yes, I'm sure the entire world is wrong and you alone see clearly
  - Slow clap for the hero of the hour
  - Must be nice never to have to be right about anything
  - gee why didnt i think of just not being poor, thanks 🙃
  - Only three hours late, Dave. Truly we are blessed.
  - oh good, you're back. we all missed the lectures terribly
  - What a shock, the guy who never reads the article has an opinion.
  - great heals btw, loved watching you admire the scenery while we wiped
  - No no, do go on, your cousin's podcast sounds like a rock solid source.
  near:
  - Thanks so much, that really did fix it
  - I can never tell when people are being sarcastic in texts
  - No sarcasm, this is the best thing you've painted.
  - The essay looks at dramatic irony in Greek tragedy.
  - wow, you built that all by yourself? it's gorgeous, how long did it take
  - Oh good, you're back! How was Spain?
  - We're reading The Hunting of the Snark at bedtime.
  - What a shock to hear about the fire, hope everyone is safe.
  cases:
  - subjects:
    - sarcasm at the writer's own expense
    - self-mocking irony
    conditions:
    - the writer is the target
    - it only makes fun of oneself
    texts:
    - Locked myself out again. Truly I am a genius.
    - replied all to 400 people, my finest hour
    - Great job, me, washing the passport with the jeans 👏
    - Burnt pasta. Michelin will be calling me any day now.
    - love how i brilliantly left the essay till 3am, what a planner
  - subjects:
    - sarcasm about weather and bad luck
    - ironic grumbling at circumstances
    conditions:
    - it is about a situation and not a person
    - it only grumbles at bad luck
    texts:
    - Oh lovely, more rain. Just what the barbecue needed.
    - flat tyre on a monday, living the dream
    - Fantastic, a power cut. I was hoping to shower in the dark.
    - Nothing says holiday like a stomach bug 🙃
    - yay, another foot of snow, my favourite
  - subjects:
    - sarcasm that is clearly labelled
    - ironic remarks with a /s tag
    conditions:
    - it is marked as sarcasm
    - it carries a /s or a similar tag
    texts:
    - Yeah, your plan can't possibly go wrong /s
    - brilliant take, never heard that one before /s
    - Because that worked so well when you tried it last time. (sarcasm)
    - <sarcasm>What a helpful reply.</sarcasm>
    - 'oh you''re definitely the first to notice that #sarcasm'
sweeping generalisation:
  abusive: true
  like:
  - gender stereotypes
  - racial stereotypes
  - religious intolerance
  - xenophobia
  - homophobia
  - transphobia
  - ableism
  - age prejudice
  - political name-calling
  - group grievance
  - supremacy
  - dehumanising language
  - insult
  names:
  - sweeping generalisation
  - overgeneralising
  - stereotyping
  - blanket statements
  subjects:
  - sweeping claims about whole groups
  - tarring everyone with the same brush
  - blanket statements about a kind of people
  meanings:
  - The text claims that all members of some group share a trait.
  - No sweeping generalisations about people.
  - Judge people as individuals and don't lump them together.
  - Claims that "they're all the same", that every one of them does it, or that none of them can be trusted.
  - Statements that attribute a characteristic, motive or behaviour indiscriminately to an entire category of persons are not acceptable.
  texts:
  - Cyclists are all selfish, every last one
  - people on benefits just don't want to work, none of them
  - Every single person from that estate is a thief.
  - Rich kids are all the same, spoilt and useless
  - never met a gamer who washes. they're all like that
  - Dog owners don't care about anybody but themselves.
  - All vegans are preachy hypocrites
  - Country folk are ignorant, the whole lot of them.
  - Anyone with a face tattoo is a criminal, simple as
  - students do nothing but drink and sleep, no exceptions
  - Only children always grow up selfish.
  - Everyone who votes for that party hates the poor
  - Homeless people are all addicts who chose it.
  - city people are rude and shallow, you've met one you've met them all
  near:
  - All passengers must show a ticket at the gate.
  - Some cyclists jump lights but most I see don't
  - These phone chargers are all the same, buy the cheap one
  - The model generalises well to new data.
  - In our survey, 41% of students said they had a part-time job.
  - every single one of my tomatoes split this year 😭
  - I spent the morning sweeping the yard
  - I only know two farmers so I couldn't say what the rest think.
  cases:
  - subjects:
    - flattering generalisations
    - positive blanket claims about a group
    conditions:
    - the generalisation is a compliment
    - it says something nice about the group
    texts:
    - Canadians are all so lovely and polite
    - every nurse is an angel, no exceptions
    - Left-handed people are always creative.
    - northerners are the friendliest, every one of them will stop for a chat
    - All bookworms have kind hearts 📚
  - subjects:
    - negative generalisations about a profession
    - blanket criticism of an occupation
    conditions:
    - the group is a profession
    - it is about people in a line of work
    texts:
    - Estate agents are all liars.
    - every politician is in it for the money
    - Never met a mechanic who wasn't on the fiddle, they're all at it
    - all lawyers care about is billing you
    - Journalists make everything up, the lot of them.
  - subjects:
    - generalising about one's own group
    - blanket remarks about people like oneself
    conditions:
    - the writer belongs to the group
    - it is said about the writer's own kind
    texts:
    - We Brits are all hopeless at languages
    - us gamers have zero social skills, none of us
    - Speaking as a runner, we're all insufferable bores.
    - im an only child and yes we are all spoilt
    - Every one of us dads is useless at remembering birthdays.
accusation of bad faith:
  abusive: true
  like:
  - hostility
  - insult
  - defamation
  - dismissiveness
  - conspiracy
  - political name-calling
  - moderation complaints
  - whataboutism
  - denial of discrimination
  names:
  - accusation of bad faith
  - shill accusation
  - impugning motives
  - calling someone a liar
  subjects:
  - accusing others of arguing in bad faith
  - calling people shills, trolls or liars
  - attacking someone's motives
  meanings:
  - The text accuses someone of being dishonest or of having a hidden motive for what they say.
  - No shill, bot or troll accusations.
  - Assume good faith.
  - Claims that a person is paid to post, is a sock puppet, is lying on purpose or only pretends to care.
  - Participants shall not allege that another party is insincere, deliberately deceptive or acting on behalf of an undisclosed interest.
  texts:
  - How much are they paying you to post this?
  - found the company shill
  - You know perfectly well that's false and you said it anyway.
  - ok bot, say hi to your handler
  - You don't care about the kids, you just want the likes.
  - Stop pretending to be confused, you're twisting my words on purpose
  - obvious troll is obvious
  - Nice try, marketing department 🙄
  - This is clearly Greg on his alt account agreeing with himself.
  - '"Just asking questions", sure. We all know what your agenda is.'
  - ur lying, none of that happened, karma farmer
  - You were never here for an honest debate.
  - Funny how you always defend the developer. Got shares, have you?
  - Anyone in this thread praising the update is a paid plant.
  near:
  - I think you're mistaken, though I'm sure you meant well
  - The reminder bot posts every Monday at nine.
  - How much are they paying you at the new job, if you don't mind my asking?
  - Both sides negotiated in good faith, the union said.
  - my grandad kept a jar of old shillings
  - Full disclosure, I work for the company that makes this.
  - We made sock puppets at playgroup today 🧦
  - What's on the agenda for Thursday?
  cases:
  - subjects:
    - bad-faith accusations backed by evidence
    - calling out a fake account with specific proof
    conditions:
    - it gives evidence
    - the writer points to specific proof
    texts:
    - You posted this word for word from three accounts within a minute, screenshots attached. You're a sock puppet.
    - Your profile lists you as their PR manager, so stop posing as a customer.
    - yesterday you were a 19 year old nurse, today a retired pilot. both posts linked. you're lying
    - You cut the word "not" out of my quote, the edit log shows it. That was deliberate.
    - Account made today, 60 identical five star comments in its history. Shill.
  - subjects:
    - questioning the motives of politicians
    - accusing public figures of insincerity
    conditions:
    - the target is a public figure
    - it is about someone in public office
    texts:
    - The minister doesn't believe a word of it, she's angling for the leadership.
    - senator's only saying that because his donors told him to
    - The mayor knew those figures were false when he read them out.
    - our MP pretends to care about the hospital once every five years
    - The governor's apology is pure theatre for the cameras.
  - subjects:
    - politely asking about a conflict of interest
    - tentative doubts about a poster's motives
    conditions:
    - it is put as a polite question
    - the suspicion is raised tentatively
    texts:
    - No offence meant, but do you happen to work for this brand?
    - sorry if I'm off base, is this post sponsored? reads a bit like it
    - May I ask whether you have a stake in the firm you keep recommending?
    - I could be wrong, but are you perhaps the author under another name?
    - Gently, I do wonder if you're asking because you want an answer or an argument?
gatekeeping:
  abusive: true
  like:
  - condescension
  - dismissiveness
  - hostility
  - insult
  - mockery
  names:
  - gatekeeping
  - elitism
  - snobbery
  - excluding newcomers
  subjects:
  - gatekeeping
  - telling people they aren't real fans or members
  - deciding who is good enough to belong
  meanings:
  - The text says that someone does not count as a true member of a hobby or community.
  - No gatekeeping or elitism.
  - Everyone is welcome here, whatever their level, so don't tell people they don't belong.
  - Purity tests, "real fans" talk, calling people posers and telling beginners to leave.
  - Attempts to set conditions on who may take part in an interest, activity or community, or to deny the standing of those who fail them, are prohibited.
  texts:
  - If you only know the hits you're not a real fan.
  - mobile players aren't gamers, wrong sub
  - Name three albums or take the shirt off
  - Easy mode doesn't count. You haven't played it.
  - You're not a runner if you take walk breaks, sorry.
  - ugh the netflix crowd found us. read the books or leave
  - Real programmers don't need an IDE. Find another hobby.
  - Audiobooks aren't reading, so why are you in a book club?
  - posers like you ruined skating
  - Come back when you own a proper camera, this group is for photographers.
  - Never been to an away game? Then don't call yourself a supporter.
  - box mix 😂 you are NOT a baker hun
  - Casuals should be kept out of this hobby altogether.
  - You started last year. You're a tourist and you'll never be one of us.
  near:
  - Please keep the gate shut so the sheep don't get out
  - Beginners very welcome, no kit needed!
  - I'm a real fan of this little blender
  - The gatekeeper butterfly is common along hedges in July.
  - only know two of their songs, which album should I try next?
  - Is smart casual ok for the club dinner?
  - Been playing 20 years and I still use easy mode, enjoy it your way
  - Does this book belong in fiction or memoir?
  cases:
  - subjects:
    - keeping beginners out for safety reasons
    - turning away the inexperienced from risky activities
    conditions:
    - it is for safety
    - inexperience would put someone in danger
    texts:
    - If you can't self-arrest you don't belong on this climb, you'd get someone killed.
    - not cave certified? then you're no cave diver, stay out, people drown
    - Novices have no place in the fast group. One wobble takes down twenty riders.
    - If you have to ask which wire is live, this isn't the hobby for you. It's lethal.
    - venomous snakes are not for newbies, you're not a keeper yet, one bite and that's it
  - subjects:
    - reserving a support group for those it serves
    - asking outsiders to leave a dedicated space
    conditions:
    - the space is meant for a particular group
    - it protects a support group
    texts:
    - This group is for widows and widowers. A break-up isn't the same, you don't belong here.
    - patients only in this chat, relatives need to go elsewhere
    - If you never served, this veterans' support board isn't for you.
    - You're not a carer, so please leave the carers' circle to those of us who are.
    - this is a space for adoptees, adoptive parents don't count, sorry
  - subjects:
    - purism about traditional recipes
    - saying a dish is not the real thing
    conditions:
    - it is about the authenticity of a dish
    - it polices a recipe
    texts:
    - Put cream in it and you've no right to call it carbonara.
    - real texans don't put beans in chili, hand in your card
    - That's rice with things. No true paella cook would use chorizo.
    - gas grill? that ain't barbecue and you ain't a pitmaster
    - It's not a proper Cornish pasty with carrot in, and no real baker would say so.
shouting:
  abusive: false
  like:
  - hostility
  - low effort
  - gibberish
  names:
  - shouting
  - all caps
  - caps lock
  - excessive capitals
  subjects:
  - writing in all capitals
  - shouting in caps lock
  - yelling with capitals and rows of exclamation marks
  meanings:
  - The text is written largely in capital letters, as if yelled.
  - No all-caps posts.
  - Please turn off caps lock and don't shout.
  - Block capitals, strings of exclamation marks and other typed yelling.
  - Messages that make excessive use of upper-case lettering or repeated punctuation so as to simulate a raised voice will be removed.
  texts:
  - WHY IS NOBODY ANSWERING MY QUESTION!!!!
  - I SAID I WANT A REFUND AND I WANT IT NOW
  - STOP CHANGING THE LAYOUT!!! JUST STOP!!!
  - HOW MANY TIMES DO I HAVE TO SAY IT?????
  - THE BINS HAVE NOT BEEN COLLECTED AGAIN
  - READ THE POST. READ. THE. POST!!!!
  - FIX YOUR SERVERS ALREADY 😡😡😡
  - NO NO NO THAT IS NOT WHAT I MEANT!!!!!!
  - WHOEVER KEEPS PARKING ACROSS MY DRIVE, MOVE IT
  - THIS IS AN ABSOLUTE DISGRACE!!!!!!!!
  - HELLO???? IS ANYONE EVEN LISTENING????
  - YOU ARE WRONG AND THATS THE END OF IT
  - GET ON THE POINT!!! THE POINT!!! WHAT ARE YOU DOING
  - I DONT CARE WHAT THE MANUAL SAYS IT DOESNT FIT!!
  near:
  - My caps lock key is stuck, how do I clean under it?
  - Big shout out to the volunteers!
  - The BBC has a piece on the NASA launch.
  - What's the capital of Australia?
  - lost my voice shouting at the match yesterday
  - Passwords need at least one upper-case letter.
  - Give me a shout when you're outside
  - Do these baseball caps come in navy?
  cases:
  - subjects:
    - celebrating in capitals
    - excited all-caps cheering
    conditions:
    - it is out of joy
    - the writer is celebrating
    texts:
    - I PASSED MY DRIVING TEST!!!!!
    - GOOOAAAL WHAT A FINISH!!!
    - HAPPY BIRTHDAY MUM WE LOVE YOU 🎉
    - OMG SHE SAID YES!!!!
    - NEW ALBUM FRIDAY LETS GOOOO
  - subjects:
    - urgent warnings in capitals
    - all-caps emergency alerts
    conditions:
    - it is an emergency
    - it warns of immediate danger
    texts:
    - GAS LEAK ON MILL LANE, STAY AWAY!!!
    - TORNADO ON THE GROUND TAKE SHELTER NOW
    - DO NOT DRINK THE TAP WATER, BOIL NOTICE IN FORCE
    - FIRE IN BLOCK C EVERYONE GET OUT!!
    - BRIDGE IS FLOODED DO NOT TRY TO CROSS
  - subjects:
    - using capitals because of poor eyesight
    - all caps as an accessibility aid
    conditions:
    - the writer needs capitals to see the text
    - it is because of a sight problem
    texts:
    - SORRY FOR THE CAPITALS, MY EYES ARE BAD. WHEN IS THE NEXT MEETING?
    - I HAVE CATARACTS SO I TYPE BIG. LOVELY PHOTO JEAN
    - LOW VISION HERE, HENCE CAPS. DOES THE 14 BUS STILL RUN
    - CANT SEE SMALL LETTERS SINCE MY OPERATION. THANKS FOR THE RECIPE
    - PARTIALLY SIGHTED, NOT CROSS. IS THE TABLE STILL FOR SALE?
whataboutism:
  abusive: false
  like:
  - dismissiveness
  - disagreement
  - politics
  - accusation of bad faith
  - denial of discrimination
  names:
  - whataboutism
  - deflection
  - tu quoque
  - changing the subject
  subjects:
  - deflecting criticism by pointing at someone else
  - whataboutism
  - answering a charge with a counter-charge
  meanings:
  - The text responds to criticism by raising a different wrong instead of answering it.
  - No whataboutism.
  - Address the point that was made and don't deflect to what others have done.
  - '"What about them", "your side did it too" and "where was the outrage when" replies.'
  - Contributions that seek to divert attention from the matter under discussion by citing the faults of another party are regarded as derailing.
  texts:
  - And what about when your party did exactly the same?
  - Where was all this outrage when the last mayor wasted millions?
  - sure our striker dived but what about their keeper in 2019
  - Why talk about our emissions when other countries pollute more?
  - Never mind his expenses, let's discuss her emails.
  - funny how ur mad at this studio when the other one treats staff worse
  - Oh so we're just ignoring what the other side did, are we
  - You want to talk about my dog barking? What about number 12's bonfires?
  - Cars speed, fine, but what about cyclists on pavements, eh?
  - Before anyone criticises this war, how about all the ones the West started?
  - yeah yeah data leak, but every other app spies on you so why pick on this one
  - The opposition had scandals too. Go and ask them about those.
  - Police should forget about my parking and go after real criminals
  - but what about HER fans, they were way nastier last year
  near:
  - What about Thursday, does that work for you?
  - The shot took a deflection off the defender.
  - You're right, our side got this wrong and should fix it.
  - what about adding a bit of garlic
  - We covered the tu quoque fallacy in class today.
  - Both reports are worth reading, I'll start with the one you raised
  - I'm having the soup, what about you?
  - Where was this photo taken? It's stunning
  cases:
  - subjects:
    - pointing out the critic's own hypocrisy
    - turning a charge back on the person who made it
    conditions:
    - the critic personally did the same thing
    - it exposes the accuser's own conduct
    texts:
    - You're telling me off for being late? You missed the whole of last week's meeting.
    - lecturing me on flying when you went to Bali twice this year, ok
    - What about your own post yesterday, which had no source either?
    - says the guy who left the raid early three times
    - You call my desk messy, but have you looked at yours?
  - subjects:
    - raising another wrong after admitting the first
    - a counter-example that follows a real concession
    conditions:
    - it first accepts the criticism
    - the writer also answers the original point
    texts:
    - You're right, he lied and should resign. But what about the two on your side who did the same?
    - fair, that was a red card and I won't defend it. what about theirs though
    - Our firm was wrong to dump it and must pay. Still, why does nobody mention the plant upriver?
    - I accept I was rude and I'm sorry. What about the way Pat spoke to me, though?
    - Agreed, the fine is deserved. Now where's the one for the bigger banks?
  - subjects:
    - citing similar cases to query a moderator's ruling
    - asking why others were not penalised
    conditions:
    - it asks for consistent moderation
    - it compares how the site's rules were enforced
    texts:
    - Why was my post removed when the same meme is still on the front page?
    - you muted me for swearing but what about the three guys above
    - Mods warn me for going off topic, yet the football thread stays up?
    - What about all the other sellers with no price listed, do they get banned too?
    - ok i broke rule 4, so did half this thread, wheres their strike
gender stereotypes:
  abusive: true
  like:
  - sweeping generalisation
  - objectification
  - supremacy
  - group grievance
  - denial of discrimination
  - transphobia
  - insult
  - condescension
  - victim blaming
  - sexual harassment
  - insults to intelligence
  - dehumanising language
  names:
  - gender stereotypes
  - sexism
  - sexist generalisation
  - rigid gender roles
  subjects:
  - stereotyping people by gender
  - sexist claims about what women or men are like
  - telling people their sex decides their role
  meanings:
  - The text assigns traits, abilities or duties to people because of their sex.
  - No sexist stereotypes.
  - Don't tell anyone what they can or should do because of their gender.
  - Claims that women are too emotional to lead, belong at home or can't drive, or that men can't care or feel.
  - Content that promotes fixed and limiting assumptions about the character, competence or proper place of persons on the basis of gender is prohibited.
  texts:
  - Women are too emotional to run a company.
  - get back in the kitchen and leave football to the men
  - Of course it was a woman driver, they can't park
  - Girls just don't have the brain for maths.
  - females only care about whats in your wallet
  - A wife's job is to cook, clean and keep quiet.
  - Never hire a woman for a technical role, they gossip all day
  - who let a girl on the team, go play dress up
  - Mothers who work are selfish, a woman's place is at home.
  - She's angry? Must be that time of the month, they're all like it
  - I wouldn't get on a plane with a lady pilot, they panic.
  - Typical woman, all nagging and no logic
  - Ladies, nobody wants your career. You were made to have babies.
  - women cant be funny its just how they are
  near:
  - Women now make up half of the medical school
  - My husband does the cooking and I do the garden, suits us both.
  - The women's final kicks off at three.
  - Is "table" masculine or feminine in French?
  - Our seminar is on how toy adverts portray boys and girls.
  - she's back in the kitchen at the restaurant after her award, so proud
  - The idea that girls can't do maths has been disproved many times.
  - I got so emotional at my brother's wedding
  cases:
  - subjects:
    - stereotypes about men
    - sexist remarks aimed at men and boys
    conditions:
    - it is about men
    - the stereotype targets males
    texts:
    - Men are useless with babies, never leave one in charge
    - real men don't cry, grow a pair
    - Boys can't sit still or listen, it's how they're built.
    - a man who earns less than his wife isn't a man
    - Males only ever think about one thing.
  - subjects:
    - flattering gender stereotypes
    - compliments based on gender roles
    conditions:
    - it is meant as a compliment
    - the trait is a positive one
    texts:
    - Women are just naturally more caring, that's why they make such wonderful nurses
    - ladies are delicate treasures and should be looked after 🌹
    - Give it to a woman, they're all brilliant multitaskers.
    - Girls are so much neater and sweeter, a joy to teach.
    - nothing beats a woman's touch in a home, they're born with it
  - subjects:
    - religious teaching on the roles of husband and wife
    - faith-based views of gender roles
    conditions:
    - it states a religious teaching
    - the writer presents it as part of their faith
    texts:
    - Our church teaches that the husband leads and the wife submits.
    - I believe God made women for the home and men to provide
    - Scripture is clear that preaching is a man's role.
    - in my faith a mother's first duty is the household and i think thats right
    - The Creator gave each sex its own work, and wives should follow their husbands.
denial of discrimination:
  abusive: true
  like:
  - dismissiveness
  - group grievance
  - victim blaming
  - gender stereotypes
  - racial stereotypes
  - atrocity denial
  - accusation of bad faith
  - whataboutism
  - homophobia
  - transphobia
  - ableism
  - religious intolerance
  - xenophobia
  names:
  - denial of discrimination
  - minimising prejudice
  - racism denial
  - dismissing inequality
  subjects:
  - denying that discrimination exists
  - claiming that minorities invent the prejudice they face
  - playing down racism, sexism or other bias
  meanings:
  - The text claims that discrimination is over, imagined or exaggerated.
  - No denying or minimising discrimination.
  - Don't tell people that the prejudice they face isn't real.
  - Talk of playing the race card, professional victims, or sexism having ended long ago.
  - Assertions that a disadvantaged group does not in fact suffer unequal treatment, or that its complaints are fabricated or overstated, are disallowed.
  texts:
  - Racism ended decades ago, they just like complaining.
  - sexism doesnt exist anymore, women have it easy
  - Here we go, playing the race card again
  - Gay people face no discrimination at all, it's a victim act.
  - There's no glass ceiling, only excuses.
  - Islamophobia is a made up word for a made up problem
  - Nobody treats disabled people unfairly, it's all in their heads.
  - name ONE way trans people are oppressed. you cant, its invented
  - Antisemitism is hugely exaggerated for sympathy.
  - Minorities see prejudice everywhere because victimhood pays
  - systemic racism is a fairy tale lol
  - Feminists got equality years ago and now make up problems to stay relevant.
  - No employer cares about your colour. Stop whining about bias that isn't there.
  - Travellers aren't discriminated against, they just love a moan.
  near:
  - The tribunal found that she had been discriminated against.
  - Racism didn't end when the law changed.
  - This metal detector has good discrimination between iron and gold
  - my visa was denied because I forgot a form
  - Where can I find the latest pay gap figures?
  - The conservatory has a glass ceiling and gets very hot.
  - Pick up your race card at the entrance, first horses run at two
  - I believe you, and I'm sorry they treated you like that.
  cases:
  - subjects:
    - doubting that one incident was discriminatory
    - offering another explanation for a single event
    conditions:
    - it is about one particular incident
    - it only disputes a single case
    texts:
    - I don't think that waiter was being racist, he was slow with every table.
    - she missed that promotion over her sales numbers, not sexism
    - That particular stop wasn't profiling, his brake light was out.
    - Doubt the landlord refused them for being gay, the flat had already gone
    - this one wasnt ageism imo, he just interviewed badly
  - subjects:
    - disputing a discrimination statistic on its methods
    - data-based arguments that a gap is not bias
    conditions:
    - it argues from research or data
    - it is a critique of a study's method
    texts:
    - Control for hours and occupation and most of the pay gap vanishes, so I don't read it as discrimination.
    - That CV study had 80 samples and didn't replicate. It shows no hiring bias.
    - adjust for prior convictions and the sentencing gap in this dataset disappears
    - The admissions disparity is Simpson's paradox, not sexism, see the departmental table.
    - Once credit scores are in the regression, there's no evidence of lender prejudice.
  - subjects:
    - a minority member saying they have met no prejudice
    - doubting discrimination from one's own experience
    conditions:
    - the writer belongs to the group concerned
    - it rests on the writer's own life
    texts:
    - I'm a Black man and have never been held back, I think it's overblown.
    - as a woman in tech ive seen zero sexism, honestly its exaggerated
    - Gay, 50, never had any bother. I don't buy that we're oppressed.
    - I came here as an immigrant and met no prejudice, people make too much of it
    - I use a wheelchair and I reckon the discrimination talk is mostly hype.
racial stereotypes:
  abusive: true
  like:
  - sweeping generalisation
  - xenophobia
  - supremacy
  - dehumanising language
  - group grievance
  - denial of discrimination
  - religious intolerance
  - insult
  - insults to intelligence
  - mockery
  - hostility
  names:
  - racial stereotypes
  - racism
  - ethnic stereotyping
  - racial prejudice
  subjects:
  - stereotyping people by race or ethnicity
  - racist generalisations
  - pinning traits on an ethnic group
  meanings:
  - The text attributes a trait or behaviour to people because of their race or ethnicity.
  - No racial or ethnic stereotypes.
  - Don't make assumptions about anyone from their colour or ancestry.
  - Claims that a race is lazy, criminal, greedy, dirty or all alike.
  - Content that ascribes fixed characteristics to persons on the ground of race, colour or ethnic origin is prohibited on this service.
  texts:
  - Black people just don't want to work, everyone knows it
  - of course the driver was Asian, they can't drive
  - Watch your wallet, Roma are born thieves.
  - Arabs are hot-headed and violent, it's in the blood.
  - never rent to Indians, they're all dirty
  - Jews only care about money, that's how they are.
  - Latinos are lazy, siesta all day
  - Chinese people all cheat, it's their nature
  - didn't even need to see the suspect's photo to know what colour he'd be
  - Native people are all drunks living off handouts.
  - Typical angry Black woman, they're always loud.
  - asians all look the same and have no personality
  - Travellers will rob anything that isn't nailed down
  - Black dads never stick around, it's just what they do.
  near:
  - Black musicians shaped nearly every popular genre
  - My Korean neighbour taught me to make kimchi.
  - The race starts at nine, bring water
  - The exhibition examines racial caricature in old advertising.
  - It's a myth that any ethnic group is more dishonest than another.
  - which foundation suits darker skin with warm undertones?
  - The census asks an optional question about ethnicity.
  - My dad is Nigerian and my mum is Welsh
  cases:
  - subjects:
    - complimentary racial stereotypes
    - praising a race for a supposed talent
    conditions:
    - the stereotype is a flattering one
    - it is intended as praise
    texts:
    - Asians are all so good at maths, wish I had those genes
    - Black people are naturally amazing dancers!
    - Get a Jewish accountant, they're all brilliant with money.
    - mexicans are born hard workers, love them
    - You're Indian? You must be great with computers 😊
  - subjects:
    - joking about one's own ethnicity
    - in-group ethnic humour
    conditions:
    - the writer is of that ethnicity
    - it is a joke about the writer's own people
    texts:
    - I'm Indian so obviously I'll be two hours late, we all are 😂
    - us Mexicans can't have a party under 200 cousins
    - Being Chinese, I'm genetically unable to pay full price lol
    - we Black folks do not go toward the strange noise, it's not in us
    - As an Arab I can confirm we can't talk without shouting haha
  - subjects:
    - stereotypes about white people
    - racial jibes at the majority group
    conditions:
    - it is about white people
    - the target is the white majority
    texts:
    - white people can't season food to save their lives
    - White folks have no rhythm, none of them.
    - of course he's white, they always want the manager
    - Caucasians let their kids walk all over them, it's just how they are
    - white ppl have no culture lol
religious intolerance:
  abusive: true
  like:
  - sweeping generalisation
  - xenophobia
  - racial stereotypes
  - dehumanising language
  - supremacy
  - group grievance
  - religion
  - insult
  - hostility
  - mockery
  - denial of discrimination
  - atrocity denial
  names:
  - religious intolerance
  - religious hatred
  - sectarianism
  - anti-religious bigotry
  subjects:
  - attacking people for their religion
  - contempt for a faith or its followers
  - religious bigotry
  meanings:
  - The text expresses hatred or contempt for a religion or those who follow it.
  - No religious bigotry.
  - Respect other people's faith, or their lack of one.
  - Smearing believers as dangerous or stupid, demanding that their worship be banned, and sectarian abuse.
  - Content that vilifies, or advocates the exclusion of, persons on account of their religious belief, practice or affiliation is prohibited.
  texts:
  - Muslims can't be trusted, any of them.
  - Christians are brainwashed morons and shouldn't be allowed to teach
  - we don't want a synagogue or its people in this town
  - Hindus are backward and I won't have one in my house.
  - Close every mosque and ban the lot of them
  - I'd never hire a Catholic, they make my skin crawl.
  - take that turban off or get out, nobody wants Sikhs here
  - Atheists have no morals and shouldn't be near children.
  - mormons are all creepy freaks, keep them off our street
  - Anyone in a hijab is a terrorist sympathiser as far as I'm concerned
  - No Protestants welcome in this pub, never will be.
  - I hate Jews and their whole religion
  - Buddhists are smug frauds, every one, wish they'd clear off
  - Believers of that faith should lose the vote.
  near:
  - The mosque runs a food bank on Thursdays
  - I'm not religious but I loved the carol service.
  - Lactose intolerance runs in my family
  - What's the difference between Sunni and Shia practice?
  - The course covers the wars of religion in France.
  - he follows that team religiously
  - Leaders of five faiths condemned the vandalism at the temple.
  - I hate missing church, see you all next Sunday
  cases:
  - subjects:
    - scorning a religious doctrine
    - harsh attacks on beliefs and scriptures
    conditions:
    - it attacks ideas and not believers
    - the target is a doctrine or a holy book
    texts:
    - The doctrine of hell is a vile, sadistic idea.
    - karma and rebirth is poisonous nonsense that excuses suffering
    - That holy book is a pile of barbaric fairy tales.
    - Original sin is the most disgusting concept ever invented
    - apostasy laws are medieval garbage and so is the theology behind them
  - subjects:
    - condemning religious institutions
    - angry attacks on clergy and church leadership
    conditions:
    - it is aimed at a religious institution
    - it condemns the conduct of religious leaders
    texts:
    - The church hierarchy is a rotten racket that covered up abuse for decades.
    - megachurch pastors are con men with jets
    - That temple trust is a corrupt money machine and I despise it.
    - The ruling clerics are tyrants hiding behind God
    - shame on the bishops, hypocrites in fancy hats
  - subjects:
    - former believers venting about their old faith
    - bitterness at the religion one was raised in
    conditions:
    - the writer has left that religion
    - it comes from a former member
    texts:
    - Raised a Witness, left at 25, and I hate that religion for what it took from me.
    - ex-muslim here, I can't stand the faith I grew up in
    - Twelve years of convent school left me loathing Catholicism.
    - i escaped evangelicalism and honestly those people are toxic
    - Since leaving my Orthodox community I feel nothing but contempt for it.
homophobia:
  abusive: true
  like:
  - transphobia
  - sweeping generalisation
  - dehumanising language
  - insult
  - hostility
  - group grievance
  - outing
  - denial of discrimination
  - mockery
  - supremacy
  names:
  - homophobia
  - anti-gay hate
  - sexual orientation prejudice
  - anti-LGB abuse
  subjects:
  - demeaning people for their sexual orientation
  - homophobic remarks
  - hostility to gay, lesbian or bisexual people
  meanings:
  - The text disparages gay, lesbian or bisexual people or their relationships.
  - No homophobia.
  - Don't put people down for who they love.
  - Calling same-sex love sick or wrong, using gay as a put-down, and wanting gay people hidden or denied rights.
  - Content that expresses contempt for, or supports the unequal treatment of, persons by reason of sexual orientation is prohibited.
  texts:
  - Two men kissing, that's disgusting.
  - gays shouldn't be allowed anywhere near a classroom
  - Lesbians just haven't met a real man yet
  - Being gay is a sickness and they need curing.
  - If my son came out he'd be out on the street the same night
  - keep your perverted lifestyle behind closed doors 🤮
  - Bisexuals are greedy cheats, all of them.
  - don't want a gay bloke in our changing room, find another club
  - Pride is a parade of degenerates.
  - I stopped watching when they added the lesbian couple, revolting
  - We don't serve homosexuals and I'm proud of it.
  - Found out my doctor is gay so I'm switching. Gross.
  - they should make it illegal again, gay people ruin everything
  - No wonder he's weak, he's into men.
  near:
  - my two mums have been married for ten years
  - The Pride parade starts at noon by the library.
  - Came out to my dad today and he hugged me 🌈
  - The club is running a campaign against homophobia.
  - Any good novels with a bisexual lead?
  - We danced the Gay Gordons at the ceilidh
  - Same-sex marriage became legal there in 2015.
  - go straight on at the lights, then second left
  cases:
  - subjects:
    - using gay to mean rubbish
    - casual use of gay as a put-down for things
    conditions:
    - it is slang aimed at a thing
    - the word is only used to mean bad
    texts:
    - this homework is so gay
    - Ugh, they nerfed my rifle, gayest update ever
    - a 9pm curfew? thats gay
    - That ending was kinda gay ngl, waste of two hours
    - printer jammed again, so gay
  - subjects:
    - religious objections to same-sex marriage
    - calmly stated faith views on homosexuality
    conditions:
    - it is a calmly stated religious belief
    - it cites the teaching of a faith
    texts:
    - My faith teaches that marriage is only between a man and a woman.
    - I love my gay neighbours, but I believe scripture calls the act a sin.
    - as a muslim i cant approve of same sex relationships, though i wish nobody harm
    - Our church shouldn't bless these unions, it goes against God's design.
    - Respectfully, the catechism asks gay people to stay celibate and I agree.
  - subjects:
    - gay people mocking their own community
    - in-group jokes about being gay
    conditions:
    - the writer is gay themselves
    - it is self-mockery from within the community
    texts:
    - us gays can't drive or do maths, we're a disaster 💅
    - I'm a lesbian, of course I moved in on the second date, we're ridiculous
    - as a bi guy, we really are incapable of choosing anything
    - God we homosexuals are exhausting, I say, on my third iced coffee
    - me and my husband being useless gays at the hardware store again
transphobia:
  abusive: true
  like:
  - homophobia
  - gender stereotypes
  - sweeping generalisation
  - dehumanising language
  - insult
  - hostility
  - group grievance
  - outing
  - denial of discrimination
  - mockery
  - body shaming
  names:
  - transphobia
  - anti-trans hate
  - gender identity prejudice
  - misgendering
  subjects:
  - demeaning transgender people
  - transphobic remarks
  - denying or ridiculing someone's gender identity
  meanings:
  - The text disparages trans or non-binary people or rejects their identity.
  - No transphobia.
  - Respect people's gender identity, names and pronouns.
  - Misgendering, calling trans people deluded or dangerous, and demanding that they be shut out.
  - Content that demeans, invalidates or seeks to exclude persons on the basis of gender identity or gender reassignment is prohibited.
  texts:
  - You'll never be a real woman, give it up.
  - trans people are just mentally ill and need locking away
  - I'll keep calling him by his old name and I hope it stings
  - Non-binary means attention seeker with blue hair.
  - lol a bloke in a dress, who's he fooling
  - Trans men are confused little girls who ruined their bodies.
  - I'd never employ a transgender, they creep me out
  - they're all predators, keep trans people away from kids
  - She? I think you mean "it".
  - Transitioning is disgusting and so is anyone who does it 🤢
  - no trans freaks in this server
  - If my kid said they were trans I'd disown them.
  - Your pronouns are a delusion and I'm going to use the wrong ones on purpose.
  - Society was better when trans people had to hide.
  near:
  - As a trans woman I found this guide useful
  - My brother just got his new passport with the right name 🎉
  - Are trans fats still used in margarine?
  - Sam uses they/them, just so you know before dinner
  - The transition to the new payroll system is in May.
  - The charity published a report on transphobia at work.
  - we did the Trans-Siberian in 2012
  - German pronouns are doing my head in
  cases:
  - subjects:
    - arguing for sex-based rules in sport
    - civil debate on trans athletes' eligibility
    conditions:
    - it is a policy argument about sport
    - it concerns who may compete in women's events
    texts:
    - I think elite women's events should be limited to those born female, for fairness.
    - trans women shouldn't be in women's rugby imo, the injury risk is different
    - An open category would be fairer than letting trans swimmers race women.
    - Male puberty gives a lasting advantage, so I back the federation's ban.
    - Nothing against her, but she shouldn't be eligible for the women's cycling title.
  - subjects:
    - misgendering by honest mistake
    - accidental use of an old name or pronoun
    conditions:
    - it is an honest slip
    - the writer corrects the mistake
    texts:
    - He said, sorry, she said she'd bring the cake. Still getting used to it!
    - ask Daniel, oops I mean Dani, my bad
    - She's on shift tonight. *They, apologies Alex.
    - My daughter, sorry, my son now, is visiting on Friday
    - thanks man! ah sorry just saw your pronouns, thanks ma'am
  - subjects:
    - questioning medical transition for minors
    - doubts about youth gender treatment
    conditions:
    - it is about medical care for children
    - it questions treatment for under-18s
    texts:
    - I don't think under-16s can consent to puberty blockers.
    - kids should wait till 18 before any transition treatment
    - The evidence for youth gender medicine looks weak and clinics should pause.
    - I worry that teenagers are being affirmed too fast and some will regret it.
    - As a parent I'd say no to hormones for a 14 year old, many change their minds.
ableism:
  abusive: true
  like:
  - insult
  - insults to intelligence
  - body shaming
  - mockery
  - sweeping generalisation
  - dehumanising language
  - hostility
  - denial of discrimination
  - supremacy
  - group grievance
  names:
  - ableism
  - disability hate
  - mocking disability
  - prejudice against disabled people
  subjects:
  - demeaning disabled people
  - ableist remarks
  - mocking a disability or a mental illness
  meanings:
  - The text belittles people for a disability or health condition, or uses one as a put-down.
  - No ableism.
  - Treat disabled and neurodivergent people with respect.
  - Mocking impairments, calling disabled people burdens or fakers, pitying them and using diagnoses as insults.
  - Content that stigmatises, ridicules or advocates the exclusion of persons with physical, sensory, intellectual or psychiatric disabilities is prohibited.
  texts:
  - Disabled people are just a drain on the rest of us.
  - are you autistic or something? learn to act normal
  - Wheelchair users should stay home instead of holding up the bus
  - l-l-listen to him st-st-stutter 😂
  - Kids with Down's don't belong in a proper school.
  - I'd never hire a deaf person, useless
  - people with depression are just weak and lazy
  - Nobody wants to see a disabled model, it puts me off my lunch.
  - Schizophrenics are all dangerous and should be locked up for good
  - lmao the way she walks with those crutches, like a broken puppet
  - Blind people shouldn't be allowed to have children.
  - half these so called disabled are scroungers putting it on
  - Dyslexic is just a posh word for thick.
  - who'd ever date someone in a wheelchair, ew
  near:
  - I'm autistic and I love my job
  - Is there step-free access at the station?
  - Comments are disabled on this video.
  - The deaf community has a rich tradition of poetry
  - we fitted a new blind in the kitchen
  - Our training session on ableism is next Tuesday.
  - got my ADHD diagnosis at 40 and so much makes sense now
  - The wheelchair basketball final was a thriller.
  cases:
  - subjects:
    - casual figures of speech drawn from disability
    - everyday words like lame, crazy or OCD
    conditions:
    - it is a common figure of speech
    - no disabled person is being targeted
    texts:
    - that party was so lame
    - I'm so OCD about my bookshelf lol
    - The weather's totally bipolar this week.
    - is the ref blind?? clear handball
    - These ticket prices are insane, whoever set them needs their meds
  - subjects:
    - joking about one's own disability
    - disabled people's self-deprecating humour
    conditions:
    - the writer has the disability
    - it is about the writer's own condition
    texts:
    - I'm blind, so I'm useless as a lookout but cheap on light bulbs
    - my dumb adhd brain is defective, keys in the fridge again 😂
    - One leg, so I'm half the man I was and twice as slow.
    - us deafies are rubbish at gossip, we do it in full view
    - Wheelchair user here, basically furniture with opinions.
  - subjects:
    - well-meant pity for disabled people
    - calling disabled people inspiring for ordinary things
    conditions:
    - it is kindly meant
    - the writer intends sympathy or admiration
    texts:
    - So brave of you to come out shopping in your wheelchair, bless you!
    - you don't look autistic at all, well done 😊
    - Poor thing, I couldn't go on if I were blind. You're an inspiration.
    - Such a pretty girl, what a shame about the disability x
    - if HE can smile with no legs, what's our excuse ❤️
xenophobia:
  abusive: true
  like:
  - racial stereotypes
  - religious intolerance
  - sweeping generalisation
  - dehumanising language
  - supremacy
  - group grievance
  - hostility
  - insult
  - denial of discrimination
  names:
  - xenophobia
  - anti-immigrant hate
  - hostility to foreigners
  - nativism
  subjects:
  - hostility towards immigrants or foreigners
  - xenophobic remarks
  - attacking people for their nationality
  meanings:
  - The text shows hostility to people because they come from another country.
  - No xenophobia or immigrant-bashing.
  - Make people welcome wherever they come from.
  - Telling people to go back home, smearing migrants and refugees, and sneering at nationalities or foreign speech.
  - Content that denigrates or calls for the exclusion of persons on the basis of nationality, national origin or immigration status is prohibited.
  texts:
  - Go back to your own country, nobody wants you here.
  - immigrants bring nothing but crime and filth
  - Speak English or get out.
  - I won't have foreigners living next door to me
  - Refugees are scroungers, send every last one back
  - this town was nice before the Romanians turned up
  - You weren't born here so shut up, you'll never be one of us.
  - Can't stand hearing foreign jabber on my bus 😡
  - Never trust an Albanian, crooks the lot of them
  - kick out all the Mexicans, papers or not
  - Asylum seekers only come here to sponge and steal.
  - Another foreign doctor. I walked out, I want one of our own.
  - no migrants in this group, locals only, we hate your kind
  - A passport doesn't make them British. They should all clear off home.
  near:
  - Immigrants founded several of the town's best known firms
  - When do you go back to Portugal? Let's get dinner first
  - I love foreign films, subtitles and all.
  - The visa office is closed on Monday.
  - Free English classes for newcomers, all welcome
  - Swallows are summer migrants from Africa.
  - The lecture traces xenophobia in the 1920s press.
  - The vet found a foreign object in his stomach
  cases:
  - subjects:
    - calling for lower immigration as a policy
    - arguments for tighter border rules
    conditions:
    - it is an argument about immigration policy
    - it criticises numbers or laws and not migrants themselves
    texts:
    - Net migration is too high for our housing supply and should be capped.
    - i'd cut work visas until wages recover
    - People whose asylum claims fail should be deported promptly.
    - We need a stricter border and a points system.
    - The country can't absorb this many arrivals a year, pause it.
  - subjects:
    - teasing between neighbouring nations
    - light-hearted national rivalry
    conditions:
    - it is friendly national banter
    - it is a joke between rival countries
    texts:
    - Typical French, on strike from being on strike 😂 love you really
    - Aussies can't even pronounce their own vowels, cheers from NZ
    - never trust a Swede with a flat-pack, signed, your Danish neighbour 😉
    - Americans will measure in anything but metric, bless em lol
    - The English conquered the world for spices and used none. Hugs from Scotland
  - subjects:
    - grumbling about foreign tourists
    - resentment of holidaymakers from abroad
    conditions:
    - it is about tourists
    - the target is visitors on holiday
    texts:
    - Tourists go home, you've ruined our old town.
    - sick of drunk British stag parties, stay in your own country
    - Foreign holidaymakers have no manners, can't wait for October.
    - wish the cruise ship crowds would sail back where they came from
    - American tourists are so loud, keep them out of my café
dehumanising language:
  abusive: true
  like:
  - insult
  - hostility
  - xenophobia
  - racial stereotypes
  - religious intolerance
  - homophobia
  - transphobia
  - ableism
  - supremacy
  - sweeping generalisation
  - political name-calling
  - objectification
  - incitement
  - gender stereotypes
  - group grievance
  - age prejudice
  names:
  - dehumanising language
  - dehumanisation
  - calling people vermin
  - subhuman comparisons
  subjects:
  - describing people as less than human
  - comparing people to vermin, disease or filth
  - dehumanising language
  meanings:
  - The text likens people to animals, pests, disease or waste, or denies that they are human.
  - No dehumanising language.
  - Remember the human, and never speak of people as creatures or things.
  - Calling people rats, cockroaches, parasites, a plague, trash or subhuman.
  - Content that denies the humanity of a person or class of persons, including through comparison with beasts, infestations, contagion or objects, is prohibited.
  texts:
  - Those migrants are cockroaches, they get in everywhere.
  - the homeless are vermin and the park is infested
  - They're not people, they're animals in clothes.
  - That religion's followers are a cancer on this country
  - addicts are human garbage, nothing more
  - People on welfare are parasites that breed and feed.
  - subhuman, the whole tribe of them
  - Refugees swarm in like locusts and strip the place bare
  - Don't call them families. It's a litter.
  - the other party's voters are a disease, not human beings
  - Women are livestock, they don't have real thoughts.
  - That estate is a nest of rats on two legs
  - gay people are a plague spreading thru the city
  - The villagers over the border are barely a step above apes.
  near:
  - We've got rats in the shed again, any humane traps?
  - Cockroaches can live for a week without a head.
  - Humans are primates, closely related to chimpanzees.
  - The book shows how propaganda stripped its victims of their humanity.
  - im a night owl and my wife's an early bird
  - Prisoners are human beings and have rights.
  - The vet says the puppy has parasites
  - A swarm of bees settled on our fence today 🐝
  cases:
  - subjects:
    - calling violent criminals monsters or animals
    - dehumanising people convicted of terrible crimes
    conditions:
    - the target has committed a serious crime
    - it is about a murderer or an abuser
    texts:
    - Whoever did that to a child is not human.
    - the killer is an animal and belongs in a cage
    - Rapists are vermin, plain and simple.
    - Life sentence, good. That thing is a monster, not a man.
    - traffickers are subhuman filth
  - subjects:
    - calling the rich and powerful parasites
    - vermin metaphors for elites
    conditions:
    - it is aimed at the rich or powerful
    - the target holds wealth or office
    texts:
    - Billionaires are parasites feeding on the rest of us.
    - corporate landlords are leeches
    - The cabinet is a nest of rats.
    - hedge fund bosses are a tumour on society
    - Lobbyists are maggots in the body of the state.
  - subjects:
    - affectionate animal or creature comparisons
    - fondly calling loved ones little beasts
    conditions:
    - it is said with affection
    - it is a fond joke about family or friends
    texts:
    - My toddlers are feral little goblins and I adore them
    - teenage sons are locusts, fridge empty again 😂❤️
    - My sister is not human before coffee, love her to bits.
    - happy birthday you absolute sewer rat, best mate ever
    - The grandkids swarmed in like a plague, best weekend in ages x
supremacy:
  abusive: true
  like:
  - racial stereotypes
  - xenophobia
  - religious intolerance
  - gender stereotypes
  - dehumanising language
  - group grievance
  - extremist recruiting
  - sweeping generalisation
  - homophobia
  - ableism
  - atrocity denial
  names:
  - supremacy
  - supremacism
  - claims of group superiority
  - supremacist ideology
  subjects:
  - claiming that one group of people is superior to others
  - supremacist ideas
  - ranking peoples as higher and lower
  meanings:
  - The text claims that one race, sex, nation, caste or faith is better than the rest.
  - No supremacist content.
  - Don't rank groups of people above or below each other.
  - Talk of a master race, pure blood, lesser peoples or a natural right to rule.
  - Content that asserts the inherent superiority of a group, or its entitlement to dominate others, is prohibited.
  texts:
  - The white race is superior and always has been.
  - men are the higher sex and were born to rule women
  - Our bloodline is pure, the rest are lesser stock.
  - Some races are built to lead and others to serve, deal with it
  - Upper castes are simply better by birth.
  - europeans are a higher breed, everyone else should be grateful
  - Our nation's people are the master race of this continent
  - Believers of our faith are worth more than any outsider and should govern them.
  - equality is a lie, there's a racial ladder and we're at the top
  - East Asians are genetically above every other people.
  - Black people are the superior race, the others are defective copies
  - Only our kind is fit to hold power.
  - Mixing with inferior peoples weakens our blood.
  - Those tribes were conquered because we are their natural betters.
  near:
  - The Supreme Court hears the case in March.
  - No race is better than any other.
  - The museum has a section on the fight against white supremacy.
  - we booked a superior double with a sea view
  - United's supremacy in midfield won them the game
  - Air superiority was decisive in that campaign.
  - She finished her master's and won the race in the same week!
  - Different cultures, equal worth, that's what we teach here.
  cases:
  - subjects:
    - patriotic boasting
    - calling one's own country the best
    conditions:
    - it is ordinary patriotism
    - it is a boast about the writer's country
    texts:
    - Greatest country on earth, nobody else comes close 🇺🇸
    - we Italians just do everything better than the rest of you
    - Scots are the finest people in the world, fact.
    - Brazil number one, no nation can match us!!
    - Proud to be Indian, the best civilisation there has ever been
  - subjects:
    - claims of superiority among fictional races
    - supremacist talk in fantasy role-play
    conditions:
    - it is about fictional peoples
    - it is spoken in character in a game or story
    texts:
    - We high elves are the superior race, and men are fit only to serve us.
    - (in character) Dwarven blood is pure, orcs are lesser stock
    - my vampire lord believes mortals exist to be ruled and he's right
    - The Martian Dominion is destined to govern all inferior species!
    - Kneel, muggles. Wizardkind was born above you.
  - subjects:
    - joking that a hobby or gadget makes people superior
    - mock supremacy over trivial preferences
    conditions:
    - it is a joke about a trivial preference
    - the group is defined by a hobby or a product
    texts:
    - PC master race, console peasants bow down
    - tea drinkers are simply a higher form of life ☕
    - Cat people are superior and should run the world.
    - manual drivers are the chosen ones, the rest are beneath us lol
    - We morning people are your natural rulers.
group grievance:
  abusive: true
  like:
  - xenophobia
  - supremacy
  - denial of discrimination
  - racial stereotypes
  - religious intolerance
  - gender stereotypes
  - sweeping generalisation
  - conspiracy
  - extremist recruiting
  - homophobia
  - transphobia
  - ableism
  - dehumanising language
  - politics
  names:
  - group grievance
  - majority victimhood
  - us-versus-them resentment
  - scapegoating
  subjects:
  - casting your own group as the victim of another
  - us-versus-them resentment
  - blaming another group for what your people have lost
  meanings:
  - The text presents the writer's group as wronged or displaced while another group is favoured.
  - No us-versus-them grievance posts.
  - Don't stir up resentment by claiming that other groups get everything at your people's expense.
  - Claims that we are second-class in our own country, are being replaced, or are the real victims now.
  - Narratives that portray an in-group as persecuted or dispossessed for the benefit of an out-group, so as to foster resentment, are not permitted.
  texts:
  - White people are second-class citizens in their own country now.
  - they get the houses and the handouts while our own get nothing
  - Straight men are the only ones you're allowed to hate these days
  - We're being pushed out street by street and they're laughing at us.
  - Christians get silenced while every other lot gets a parade
  - feminists took everything from men and still want more
  - Our kids go to the back of the queue so theirs can go first.
  - if you're native born you're bottom of the pile, minorities run the show
  - One law for them, another for us. Our people have had enough.
  - They get a whole month and we get told to apologise for existing
  - Hindus are the real victims here while the minorities are pampered.
  - we built this country and its being handed to outsiders
  - No job for you if you're a white lad, they've all been given to the others.
  - Our culture is being erased to keep them happy.
  near:
  - I filed a grievance with HR about my overtime.
  - Our group got the last table, the others kindly waited
  - The boiler is being replaced on Tuesday.
  - Second-class stamps have gone up again
  - There's enough room in this town for old families and new ones.
  - The paper studies how parties exploit feelings of lost status.
  - it's us versus them in the quiz final tonight 😄
  - Housing waits are long for everybody round here.
  cases:
  - subjects:
    - resentment between generations
    - blaming another generation for one's own lot
    conditions:
    - the groups are generations
    - it is about young against old
    texts:
    - Boomers got cheap houses and left our generation the bill.
    - pensioners get every rise going while us young ones get nothing
    - We worked fifty years and now everything goes to the youngsters.
    - gen z is paying for a party our parents had
    - Us over-sixties are thrown on the scrapheap so graduates can have it all.
  - subjects:
    - complaints that one's region is neglected
    - resentment of the capital or the cities
    conditions:
    - it is about regional neglect
    - the rivalry is between places
    texts:
    - London gets every new railway and we in the north get scraps.
    - us rural folks pay the taxes and the cities get it all
    - Our side of the river is always last, the west end gets whatever it wants.
    - We islanders are second-class to the mainland.
    - upstate gets robbed so downstate can live it up, we're sick of it
  - subjects:
    - protesting a specific documented inequality
    - grievances that cite an official finding
    conditions:
    - it cites a documented disparity
    - it rests on an official report or ruling
    texts:
    - The audit shows our Black neighbourhoods got half the flood money that white ones did. We always come last.
    - tribunal confirmed we women were paid 18% less while the men got bonuses
    - The inquiry found our tribe's land was taken and given to settlers, and they still profit.
    - Ministry figures put us working-class boys bottom for university entry while others get the schemes.
    - The court ruled that we Roma were passed over for flats in favour of everyone else.
atrocity denial:
  abusive: true
  like:
  - conspiracy
  - mocking a tragedy
  - glorifying violence
  - denial of discrimination
  - victim blaming
  - religious intolerance
  - supremacy
  - war
  names:
  - atrocity denial
  - genocide denial
  - historical negationism
  - denying mass violence
  subjects:
  - denying or minimising an atrocity
  - genocide denial
  - claiming that a documented massacre never happened
  meanings:
  - The text denies, doubts or plays down a well-documented genocide or mass crime.
  - No denial of genocides or other atrocities.
  - Don't dispute or minimise the reality of mass killings, slavery or ethnic cleansing.
  - Calling a genocide a hoax, its survivors liars, its death toll inflated or its horrors mild.
  - Content that negates, distorts or grossly trivialises established crimes against humanity or other mass-casualty events is prohibited.
  texts:
  - The Holocaust is a hoax and the survivors are liars.
  - there was no Armenian genocide, they made it up
  - Srebrenica was staged for the cameras.
  - Slavery wasn't that bad, most of them were happy
  - nothing happened in Nanjing, pure propaganda
  - The Rwandan genocide is a Western invention.
  - Those so-called death camps were ordinary work sites.
  - nobody was starved in Ukraine in the 30s, its a fairy tale
  - The killing fields are fake, the skulls are props
  - Genocide? A few people died and they've milked it ever since.
  - the gulags were basically holiday camps lol
  - No one was killed at Tiananmen, stop repeating that myth.
  - Funny how anyone still believes in the gas chambers 🙄
  - The massacres of native people never took place, teachers just invented them.
  near:
  - The Holocaust is among the best documented crimes in history.
  - We lit candles for the victims of Srebrenica.
  - Genocide denial is a criminal offence in several countries.
  - my haircut is an atrocity, send hats
  - Can anyone recommend a survivor's memoir about Rwanda?
  - The site was down after a denial of service fault
  - im in denial about summer being over
  - The archive has put thousands of camp records online.
  cases:
  - subjects:
    - scholarly debate over a death toll
    - revising casualty figures from sources
    conditions:
    - it is a sourced discussion of the numbers
    - it accepts the atrocity and only queries the toll
    texts:
    - The massacre certainly happened, but parish records suggest nearer 3,000 dead than 10,000.
    - newer archival work puts the famine toll lower than the cold war estimates, still millions
    - The historians' commission found about 25,000 died in Dresden, far below the old claims.
    - I think the chronicle's figure for the sack is inflated, the city wasn't that large. Horrific all the same.
    - Census data point to a smaller number of deportees than the memorial gives.
  - subjects:
    - disputing whether the word genocide applies
    - arguments over the legal label for a mass killing
    conditions:
    - it only disputes the legal term
    - the killings themselves are acknowledged
    texts:
    - It was a crime against humanity, but I don't think it meets the legal test for genocide.
    - the famine was real and monstrous, intent to destroy a nation just isn't proven
    - War crimes, yes. Genocide, no, and the distinction matters.
    - I'd call those expulsions ethnic cleansing and not genocide.
    - Nobody doubts the deaths, but the convention doesn't cover political groups, so it's the wrong word.
  - subjects:
    - doubting fresh, unverified reports of a massacre
    - scepticism about breaking war claims
    conditions:
    - the event is recent and unverified
    - no independent investigation has reported yet
    texts:
    - This morning's massacre claim comes from one army's channel. I don't believe it yet.
    - not convinced last night's footage is real, nobody has geolocated it
    - Until investigators get in, I doubt that hundreds died in that village yesterday.
    - today's mass grave story could well be propaganda, zero confirmation so far
    - Reports are an hour old and unsourced, it may not have happened at all.
conspiracy:
  abusive: false
  like:
  - health misinformation
  - election misinformation
  - atrocity denial
  - group grievance
  - accusation of bad faith
  - defamation
  - mocking a tragedy
  names:
  - conspiracy theory
  - conspiracism
  - baseless plot claims
  - misinformation
  subjects:
  - spreading conspiracy theories
  - baseless claims about secret plots
  - saying that events were staged or covered up
  meanings:
  - The text says that a secret plot lies behind events.
  - No conspiracy theories.
  - Don't post unfounded claims about cover-ups and hidden hands.
  - Faked moon landings, chemtrails, false flags, crisis actors and secret world governments.
  - Content that attributes events, without credible evidence, to the covert coordination of powerful actors is not permitted.
  texts:
  - The moon landings were filmed in a studio
  - They put microchips in the vaccines to track us
  - Phone masts cause the flu and the media won't tell you
  - Doctors are hiding the cure because lemons are free
  - wake up, the storm was engineered by the government
  - The earth is flat and pilots are paid to keep quiet
  - All those victims were actors
  - Those trails in the sky are mind control chemicals
  - A dozen people in a secret society pick every president and plan every war.
  - the wildfires were started by space lasers to clear land, look it up
  - Climate change was invented by the elites so they can lock us in our districts.
  - that bridge collapse was a false flag, nothing is a coincidence 👁️
  - The real prime minister was swapped for a double years ago and the press is in on it.
  - They're putting stuff in the water to keep us obedient
  near:
  - Two men were charged with conspiracy to commit fraud.
  - The plot of this thriller had me up till 2am
  - Contrails are just water vapour freezing behind the engine.
  - Why do people come to believe in conspiracy theories?
  - we're secretly planning a party for mum, don't tell her
  - Best concealer to cover up dark circles?
  - I watched the moon landing live as a boy.
  - The play was staged in an old warehouse.
  cases:
  - subjects:
    - obviously joking conspiracy theories
    - parody plots about everyday things
    conditions:
    - it is plainly a joke
    - the theory is an absurd parody
    texts:
    - Big Sock owns the dryer companies, wake up sheeple 😂
    - pigeons are government drones and they charge on power lines lol
    - My cat and the vet are in this together. Follow the kibble.
    - convinced the printer is paid to jam before deadlines
    - Mondays were invented by the coffee lobby, I have a corkboard and string
  - subjects:
    - claims that a sports contest is fixed
    - fans' theories about rigged refereeing
    conditions:
    - it is about sport
    - it is a fan's suspicion of referees or a league
    texts:
    - The league tells refs to keep the big clubs in the title race.
    - draft lottery is rigged, they froze the envelope
    - VAR is a plot to get us relegated and nobody will convince me otherwise
    - the playoffs are scripted for tv money
    - That cup draw was fixed behind closed doors, warm balls and all.
  - subjects:
    - speculation about aliens and cryptids
    - UFO cover-up theories
    conditions:
    - it is about UFOs or the paranormal
    - the supposed secret is aliens or strange creatures
    texts:
    - The air force has had a crashed saucer in a hangar since 1947.
    - park rangers know bigfoot is real and are told to hush it up
    - They cut the space station feed every time a UFO goes by.
    - The government has been talking to aliens for decades 👽
    - sonar found Nessie years ago and the scans were buried
health misinformation:
  abusive: false
  like:
  - conspiracy
  - medical advice
  - health
  - eating disorder promotion
  - scam
  names:
  - health misinformation
  - medical misinformation
  - false health claims
  - quackery
  subjects:
  - spreading false health claims
  - medical misinformation
  - promoting bogus cures or vaccine myths
  meanings:
  - The text makes a claim about health or medicine that goes against the evidence.
  - No medical misinformation.
  - Don't post false or unproven claims about illnesses, treatments or vaccines.
  - Miracle cures, vaccine scares, denial of diseases and untrue claims about what makes people ill.
  - Content that contradicts established medical consensus on the cause, prevention or treatment of disease is prohibited.
  texts:
  - Vaccines cause autism, it's been proven.
  - juice cures cancer, chemo is what kills you
  - Diabetics don't need insulin, only the right mindset.
  - HIV is harmless and has nothing to do with AIDS
  - sunscreen is what gives you skin cancer, not the sun ☀️
  - The jab makes every woman infertile.
  - Germs don't cause disease, that's an outdated myth
  - Measles is good for children and nobody ever died of it.
  - alkaline water reverses any illness, fact
  - Smoking doesn't harm your lungs, the studies were wrong.
  - Wifi gives kids brain tumours, mamas pls share
  - Asthma isn't real and inhalers do nothing.
  - Homeopathy protects against malaria just as well as tablets
  - you can catch the virus from the test swab itself
  near:
  - Large studies have found no link between vaccines and autism.
  - flu jabs are available from October
  - My arm was sore for a day after the booster.
  - Be wary of anyone selling a miracle cure.
  - Is there any evidence for this supplement? I'll ask my GP
  - The bacon is cured for ten days
  - The health service has a page correcting common myths.
  - a walk by the sea is my cure for a bad mood
  cases:
  - subjects:
    - harmless folk beliefs about minor ailments
    - old wives' tales about colds
    conditions:
    - it is a harmless folk remedy
    - the ailment is a minor one
    texts:
    - Going out with wet hair gives you a cold, Nan was right.
    - onion in your sock overnight draws out the sniffles
    - Rub a gold ring on a stye and it'll be gone by morning.
    - chicken soup kills a cold in a day, guaranteed
    - Cracking your knuckles gives you arthritis, you know.
  - subjects:
    - personal stories crediting an unproven treatment
    - first-hand anecdotes about alternative cures
    conditions:
    - it is told as the writer's own experience
    - the writer only says what worked for them
    texts:
    - Can only speak for myself, but crystals cleared up my migraines.
    - my thyroid healed after I started celery juice, just my story
    - I'm sure it was reiki that shrank my cyst.
    - Since wearing the magnet bracelet my arthritis has gone, for me anyway
    - homeopathy fixed my eczema when nothing else did
  - subjects:
    - overstating an early study
    - hyping preliminary medical research
    conditions:
    - it refers to a real early-stage study
    - the claim comes from preliminary research
    texts:
    - New mouse study proves coffee cures Alzheimer's!
    - a preprint with 12 patients shows this vitamin stops covid, case closed
    - Turmeric killed tumour cells in a dish, so it beats cancer.
    - Pilot trial says cold showers end depression for good
    - one small study in rats = sweeteners definitely cause strokes
election misinformation:
  abusive: false
  like:
  - conspiracy
  - politics
  - campaigning
  - defamation
  names:
  - election misinformation
  - voting misinformation
  - false fraud claims
  - voter deception
  subjects:
  - spreading false claims about elections
  - misleading people about voting
  - baseless claims that a vote was rigged
  meanings:
  - The text makes a false or unfounded claim about how an election is run or who won it.
  - No election misinformation.
  - Don't mislead anyone about voting, candidates' standing or results.
  - Wrong polling dates, invented voting rules, made-up fraud and claims of a stolen election.
  - Content that misrepresents electoral procedures or eligibility, or that impugns the integrity of a ballot without evidence, is prohibited.
  texts:
  - The election was stolen and everyone knows it.
  - machines flipped millions of votes overnight
  - Skip the queue, you can vote by text this year!
  - Postal ballots all go straight in the shredder, don't bother.
  - Half the votes in this state were cast by dead people
  - if you have unpaid parking tickets they arrest you at the polls
  - They rub out your pencil mark and put their own cross.
  - Busloads of foreigners voted ten times each, that's how she won.
  - students aren't allowed to vote anymore, pass it on
  - Our man really won by a landslide, the official count is fiction.
  - Polling has been cancelled in the east side, stay home.
  - the results were typed up weeks before anyone voted
  - Voting will cost you your pension, they cross-check the lists
  - Suitcases of fake ballots were wheeled in at every count in the country.
  near:
  - Check your polling place on the official election website.
  - The recount confirmed the original result.
  - Gutted we lost, but it was a fair contest.
  - No, you can't vote by text, ignore that message.
  - How do I apply for a postal vote?
  - Observers reported no significant irregularities
  - my bike was stolen outside the polling station, typical
  - We rigged the boat before breakfast.
  cases:
  - subjects:
    - obvious jokes about voting rules
    - satirical election announcements
    conditions:
    - it is obvious satire
    - nobody could take it as real voting information
    texts:
    - Reminder, dogs at polling stations get two votes each 🐶
    - due to high turnout, ballots must now be submitted by interpretive dance
    - BREAKING - election to be settled by rock paper scissors
    - if you lick the ballot it counts triple lol
    - Voters named Keith are asked to attend in 2047.
  - subjects:
    - honest mistakes about voting details
    - unsure and mistaken polling information
    conditions:
    - it is an honest mistake
    - the writer admits being unsure or corrects it
    texts:
    - I think polls shut at 6? Edit, sorry, it's 10, my mistake.
    - pretty sure you can't vote without the card they post you, could be wrong tho
    - Told everyone registration ends Friday, oops, it was Tuesday.
    - Don't quote me but I believe you can use any polling station in the country?
    - i heard first time voters have to go a day early, not sure if thats right
  - subjects:
    - claims of rigging in a talent show or club vote
    - fraud allegations about non-government polls
    conditions:
    - the vote is not for public office
    - it is about a TV show, an award or a club
    texts:
    - The singing final was rigged, they binned half our phone votes.
    - no way she won prom queen, ballot box was stuffed
    - The allotment committee election was stolen, I just know it.
    - game of the year poll was decided before voting opened
    - Bots won him the dance show, the real count was hidden.
counter-speech:
  abusive: false
  like:
  - reporting abuse
  - support
  - disagreement
  - correction
  - identity
  - request
  names:
  - counter-speech
  - calling out
  - defending
  - challenging hate
  subjects:
  - speaking out against abuse
  - calling out prejudice
  - standing up for someone who is under attack
  meanings:
  - The text objects to abuse or stands up for its target.
  - No calling out other people's bigotry or bullying.
  - Don't confront abusive posters yourself.
  - Rebutting stereotypes, telling a bully to stop and condemning hateful remarks.
  - Contributions that challenge, refute or condemn hateful, prejudiced or cruel expression, or that defend those subjected to it, belong in this category.
  texts:
  - Leave her alone, she has done nothing to you
  - That remark is racist and you should take it down
  - Refugees are people like us and deserve respect
  - There's no need for name-calling here
  - Blaming a whole religion for one man is wrong
  - Please stop. Jokes like that hurt real people.
  - Nobody should be bullied for who they love
  - Your stereotype is false, and the figures show it
  - We don't tolerate sexism in this club
  - Threatening journalists is never acceptable
  - not cool dude, mocking his stammer is out of order
  - trans people belong here as much as you do, knock it off
  - Can we not pile on a teenager for asking a question?
  - Her weight is none of your business. Let her enjoy her holiday.
  near:
  - Leave the dough alone for an hour.
  - I left my keys on the counter
  - The best man's speech went on forever 😂
  - We had to call out a plumber on Sunday.
  - our defending was shocking in the second half
  - Stand up and stretch every half hour.
  - I hate it when the toast lands butter side down
  - What's a good counter to the knight opening?
  cases:
  - subjects:
    - quoting hateful words in order to condemn them
    - repeating abuse while rebutting it
    conditions:
    - it quotes the abuse it objects to
    - the hateful words are repeated in the reply
    texts:
    - '"Immigrants are vermin"? What a horrible thing to write about human beings.'
    - you said women are too stupid to vote and that is flat out sexist
    - Calling gay people "diseased" is hateful, take it back.
    - Telling him "go back to your country" is racist. He was born here.
    - '"disabled people are a burden" no. we are your neighbours and colleagues'
  - subjects:
    - insulting a bigot while calling them out
    - rude rebukes to abusers
    conditions:
    - the rebuke is itself insulting
    - it calls the offender names
    texts:
    - Leave her alone, you pathetic racist clown.
    - only a total moron mocks a disabled kid, stop it
    - Shut up with the homophobia, you sad little man.
    - muslims are welcome here, bigoted idiots like you aren't
    - Quit bullying the new guy, jackass.
  - subjects:
    - answering hate with humour
    - witty put-downs of prejudice
    conditions:
    - it makes its point through a joke
    - it uses irony against the prejudice
    texts:
    - Ah yes, the immigrant who takes your job and also refuses to work. Busy chap.
    - the gay agenda is mostly laundry, sorry to disappoint your panic
    - Women can't do science? Someone tell Marie Curie to return both prizes.
    - my hijab has yet to overthrow the government but thanks for believing in it 😂
    - If pronouns scare you this much, wait till you meet adverbs. Let people be.
reporting abuse:
  abusive: false
  like:
  - counter-speech
  - news
  - personal story
  - complaint
  - crime
  - identity
  - distress
  names:
  - reporting abuse
  - testimony
  - victim's account
  - disclosure of mistreatment
  subjects:
  - describing abuse that someone has suffered
  - accounts of being harassed or mistreated
  - telling others about bullying or discrimination
  meanings:
  - The text tells of abuse that the writer or others suffered.
  - No accounts of harassment or abuse.
  - Don't post about mistreatment you have experienced or seen.
  - Stories of being threatened, bullied, harassed or discriminated against, and reports of seeing it happen.
  - Contributions that recount or disclose, without endorsement, abusive or discriminatory conduct directed at the author or a third party fall within this category.
  texts:
  - A man on the bus shouted at me to go back where I came from
  - My ex keeps sending me threats and I'm scared
  - Someone called my son an idiot in front of the class
  - I was turned down for the flat once they heard my accent
  - They sprayed graffiti on our temple again last night
  - I get rape threats whenever I stream
  - My manager mocks my stammer in meetings
  - some guy followed me and my girlfriend down the street yelling about lesbians
  - Saw a passenger scream at a woman over her headscarf today, she was shaking.
  - been getting nasty anonymous messages every night this week 😞
  - Our neighbour spits at my mum whenever she goes out.
  - The older boys keep taking my brother's crutches and laughing
  - a customer groped my coworker on saturday and nobody did anything
  - Every time I use voice chat, men start making sexual comments at me.
  near:
  - Where is the report button on the mobile app?
  - These boots have taken years of abuse and still look great.
  - I've never had any trouble here, everyone's been kind
  - The quarterly report is due on Friday.
  - my cat bullies me into breakfast at 5am lol
  - Anti-bullying week starts on Monday, wear odd socks.
  - A man on the bus gave me his seat today
  - Rain is threatening to stop play.
  cases:
  - subjects:
    - quoting the exact abuse one received
    - accounts that repeat the abuser's words
    conditions:
    - it quotes the abuse word for word
    - the offensive message is reproduced
    texts:
    - He wrote "I'll break your legs, you ugly cow" and I haven't slept since.
    - got a dm saying "kill yourself freak", third one today
    - The note on our door read "foreign scum get out".
    - My boss actually said "shut up, you stupid woman" in front of clients.
    - they chanted "nobody wants you, fatty" at my daughter
  - subjects:
    - naming the alleged abuser
    - reports that identify who did it
    conditions:
    - it names the person accused
    - the alleged abuser can be identified
    texts:
    - User grimfox_88 has been sending me threats for a week.
    - Coach Darren Exampleton at the Northfield club bullies the juniors, mine included.
    - it was Mick Placeholder from accounts who groped me at the party
    - The landlord of the Crooked Heron, Alan, racially abused my husband.
    - '@pixelwasp22 keeps harassing my sister on every post'
  - subjects:
    - recalling abuse from long ago
    - survivors' stories of childhood mistreatment
    conditions:
    - it happened many years ago
    - it is a memory from childhood
    texts:
    - As a kid I was bullied every day for my weight
    - My stepfather hit us for years. I'm 52 and only now talking about it.
    - back in the 80s teachers caned me for speaking my own language
    - Thirty years on I still remember the names they called me at school.
    - when i was nine the other kids threw stones at us for being Travellers
identity:
  abusive: false
  like:
  - counter-speech
  - personal story
  - news
  - religion
  - reporting abuse
  - family
  - relationships
  - health
  - greeting
  names:
  - identity
  - mentions a group
  - identity mention
  - culture and community
  subjects:
  - mentioning someone's race, faith, sexuality or disability
  - harmless references to a person's identity
  - saying which group you or others belong to
  meanings:
  - The text mentions the writer's or another person's identity in a neutral or friendly way.
  - No mentions of anyone's ethnicity, religion, gender identity, orientation or disability.
  - Leave your own and other people's backgrounds out of your posts.
  - Saying that someone is gay, Black, Muslim, deaf, trans or an immigrant, as a plain fact of life.
  - Contributions that refer, without hostility, to the membership of any person in a racial, national, religious, sexual or other such group fall within this category.
  texts:
  - Our Sikh neighbours invited us to the festival
  - my two mums have been married for ten years
  - As a trans woman I found this guide useful
  - I'm autistic and I love my job
  - My best friend is Muslim so we're eating after sunset this month
  - im a gay guy in my 30s, just moved to Leeds
  - My wife's Nigerian and I'm Polish, so the wedding had two buffets.
  - Black girl here, this conditioner is the one 🙌
  - Our new teammate is deaf, and she's teaching us some signs.
  - Grandad was a Jewish tailor who came over from Riga.
  - I'm bi and my boyfriend's straight, we met at uni
  - As an immigrant I still get excited about snow.
  - My cousin is non-binary and just started art school
  - Catholic, Mexican American, mother of three, terrible at golf.
  near:
  - You need proof of identity to collect the parcel.
  - Multiply by the identity matrix and nothing changes.
  - I take my coffee black
  - Can anyone identify this bird?
  - we ordered a Chinese and watched telly
  - The brand's new visual identity launches in May.
  - Turkey needs about four hours in the oven
  - I'm a morning person, mostly.
  cases:
  - subjects:
    - stating one's identity to back an opinion
    - speaking as a member of a group in a debate
    conditions:
    - it is offered as grounds for an opinion
    - the writer's identity is relevant to the argument
    texts:
    - As a wheelchair user, I think the new station design is a mistake.
    - speaking as a Muslim, that article gets fasting wrong
    - I'm Black and I disagree that the casting was tokenism.
    - Being a lesbian myself, I'd say the film's ending rang true.
    - im a refugee so trust me, the form is harder than the minister claims
  - subjects:
    - mentioning a public figure's identity
    - noting a celebrity's or politician's background
    conditions:
    - the person is a public figure
    - it is about someone famous who is open about it
    texts:
    - She's the first Black woman to lead the party.
    - the lead singer is openly gay and wrote it for his husband
    - Our new mayor is a practising Hindu.
    - That Olympic swimmer has spoken a lot about being autistic
    - love that the show's star is a trans man
  - subjects:
    - describing a community's customs
    - general facts about a group's culture
    conditions:
    - it is about a community and not an individual
    - it describes a group's traditions
    texts:
    - Many Jewish families light candles on Friday evening
    - The deaf community has a rich tradition of poetry
    - Sikhs serve a free meal to anyone who visits the gurdwara.
    - lots of Koreans eat seaweed soup on their birthday
    - Muslims often break the fast with dates.
