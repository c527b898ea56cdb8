# Categories that moderators and analysts use, and that hate speech corpora lack. The adapter's second
# stage learns from them. All of it is model-written and model-labelled.
# `abusive` says whether a catch-all label such as "none of these" may take a category's texts.
threat:
  abusive: true
  names: [threat, threatening, violence, violent threat, intimidation]
  meanings:
    - The writer says that they will hurt or kill somebody.
    - It menaces a person with physical harm, openly or by hinting.
    - Expresses an intent to injure someone or to wreck what they own.
    - Intimidation. The reader is meant to fear for their safety.
    - A promise of violence.
  texts:
    - Post that again and I'll put you in hospital
    - I have your address and a baseball bat
    - next time i see you im smashing your face in
    - You won't make it to the end of the week.
    - Keep talking and you'll be eating through a straw
    - I'm going to slash your tyres and then start on you
    - Nice kids you've got. Shame if something happened on their way to school.
    - when I get my hands on him he's a dead man
    - Come to the meeting and you'll leave in an ambulance
    - I swear I will stab you
    - Sleep with one eye open, mate
    - we will burn your shop to the ground
    - I'll be waiting outside your office, and I won't be there to talk
    - One more word and I snap your neck
    - im gonna beat the shit out of you tomorrow
    - I will hunt you down and make you bleed
    - Drop the complaint or I'll make sure you never walk again
    - I'm bringing a gun to work on Monday and my boss is first
wishing harm:
  abusive: true
  like: [threat, incitement, urging suicide]
  names: [wishing harm, death wish, ill will]
  meanings:
    - The writer hopes that someone suffers, falls ill or dies.
    - It wishes misfortune on a person, or gloats over their pain.
    - Says that somebody deserves to be hurt.
  texts:
    - Hope you get hit by a bus
    - I wish he would just drop dead
    - May you die slowly and alone
    - honestly glad she got cancer
    - he had that beating coming and I hope there's more
    - I pray your plane goes down
    - The world will be better once you are in the ground
    - hope you choke on it
    - Too bad the crash didn't finish him off
    - I'd laugh if you fell off a cliff
incitement:
  abusive: true
  like: [threat, wishing harm]
  names: [incitement, call to violence, mobilising]
  meanings:
    - The text urges other people to attack someone or something.
    - It calls on readers to take up arms, riot or do harm.
    - Encourages others to be violent.
  texts:
    - Everyone meet at his house tonight and bring bricks
    - Somebody needs to take the mayor out
    - Time to stop talking and start shooting
    - lets drag them out of the building and teach them a lesson
    - If you see this man, make him regret it
    - Grab whatever you can and storm the town hall
    - Who's with me? We torch the depot on Friday
    - They should be strung up from the lamp posts, so get some rope
    - Rise up, brothers, and fight them in the streets
    - whoever knocks him out gets free drinks from me
insult:
  abusive: true
  like: [body shaming, mockery, harassment, swearing]
  names: [insult, personal attack, name-calling, rude, abuse]
  meanings:
    - The text calls someone names or puts them down.
    - A rude remark about one person's brains, character or worth.
    - It belittles or demeans an individual.
    - Contempt aimed at another user, not at their argument.
    - Says that somebody is stupid, worthless or disgusting.
  texts:
    - You absolute waste of oxygen
    - are you really this thick or is it an act
    - He's a spineless little weasel
    - You have the IQ of a wet sock
    - what a stupid cow
    - Nobody cares what you think, you sad old fool
    - The coach is a clueless buffoon
    - you are an imbecile
    - Go back to school, dumbass
    - She is a nasty, talentless hack
    - You're a disgrace and a coward
    - fuck you, asshole
    - Typical drivel from a halfwit
    - You're an idiot.
    - this guy is such a prick
    - You disgust me, you worthless creep
    - my dog is smarter than you
    - Piss off, you lying scumbag
body shaming:
  abusive: true
  like: [insult, mockery]
  names: [body shaming, appearance, mocking looks]
  meanings:
    - The text ridicules how someone looks.
    - Cruel remarks about a person's weight, face, height or age.
    - It shames somebody for their body.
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
harassment:
  abusive: true
  like: [insult, threat, doxxing]
  names: [harassment, bullying, stalking, hounding]
  meanings:
    - The writer keeps after a person who wants to be left alone.
    - It bullies someone, or gangs up to drive them away.
    - Unwanted, repeated attention that is meant to distress.
  texts:
    - Block me all you like, I'll just make another account
    - Day 40 of reminding you that everyone here hates you
    - Let's all flood her inbox until she quits
    - I saw you at the gym again. Why won't you answer my messages?
    - Nobody talk to Sam, pass it on
    - I'll be under every post you ever make
    - we made a group chat just to laugh at you
    - answer me. answer me. I know you're online
    - Keep reporting his page till he cries
    - You can't hide from us, we'll follow you to any server
sexual harassment:
  abusive: true
  like: [harassment]
  names: [sexual harassment, unwanted advances, sexual, objectification]
  meanings:
    - The text makes unwanted sexual remarks to or about a person.
    - It treats someone as a sexual object, or presses them for sex or pictures.
    - Lewd comments on somebody's body.
  texts:
    - Send nudes or stop posting
    - Never mind the talk, take your top off
    - the things I'd do to you in that skirt
    - I only watch for her chest
    - Bet you're wild in bed
    - come sit on my lap sweetheart
    - You'd get the promotion faster on your knees
    - what are you wearing right now, baby? show me
    - That ass though, I'd hit it
    - Less singing, more stripping
doxxing:
  abusive: true
  like: [harassment, threat]
  names: [doxxing, privacy violation, personal information]
  meanings:
    - The text reveals someone's private details without their consent.
    - It publishes a person's address, number, workplace or real name.
    - Exposes private information.
  texts:
    - He lives at 14 Example Road, flat 2, the blue door
    - Her real name is Jane Placeholder and she works at the bank on the high street
    - here's his mobile number, have fun 555-0100
    - Found the mod's home address, posting it below
    - This is where her kids go to school
    - I've got his medical records and I'm sharing them here
    - That anonymous account is run by Tom from payroll, and this is his number plate
    - leaking her private email and passport photo now
blackmail:
  abusive: true
  like: [threat, scam]
  names: [blackmail, extortion, coercion]
  meanings:
    - The writer demands something and threatens to expose or ruin the reader otherwise.
    - Pay up or else.
    - It uses a secret to force someone to obey.
  texts:
    - Pay me 500 by Friday or your wife sees the photos
    - Do as I say or the whole office hears your secret
    - I have the video. My silence costs two thousand.
    - Give me a refund or I'll invent a story that ruins you
    - resign quietly or these emails go to the press
    - Send the money or I release everything
    - It would be a pity if your parents found out, so you'll do my homework
urging suicide:
  abusive: true
  like: [wishing harm, harassment, insult, threat]
  names: [urging suicide, encouraging self-harm]
  meanings:
    - The text tells someone to harm or kill themselves.
    - It goads another person towards suicide.
  texts:
    - kys
    - Do everyone a favour and end it
    - just go kill yourself already
    - Why are you still alive? Nobody would miss you
    - go play in traffic
    - You should have finished the job last time
mockery:
  abusive: true
  like: [insult, body shaming]
  names: [sarcasm, mockery, snark, passive-aggressive]
  meanings:
    - The text sneers at someone by saying the opposite of what it means.
    - Ridicule in the form of false praise or a loaded question.
    - A snide, ironic or condescending remark.
  texts:
    - Wow, did you work that out all by yourself?
    - Oh sure, because you're such an expert
    - Congratulations on your first ever thought
    - Bless your heart, you really tried
    - Another masterpiece from our resident genius
    - Must be nice never to have to be right about anything
    - Thanks so much for explaining my own job to me
    - Do you want me to draw it in crayon?
    - Yes, I'm sure the entire world is wrong and you alone see clearly
    - Slow clap for the hero of the hour
swearing:
  abusive: null  # rude but harmless, so neither catch-all fits
  like: [insult, complaint]
  names: [profanity, swearing, bad language, vulgar]
  meanings:
    - The text swears, but not at anybody.
    - Curse words used for emphasis, with no target.
    - Coarse language that attacks no one.
  texts:
    - holy shit what a goal
    - This cake is fucking amazing
    - Damn it, I missed the bus
    - well that was a shitty night's sleep
    - fuck me it's cold out
    - I can't find my bloody keys
    - That gig kicked ass
    - what the hell is this weather
    - so fucking tired today
    - Oh crap, the oven's still on
spam:
  abusive: null
  like: [scam]
  names: [spam, advertising, promotion, ad]
  meanings:
    - The text tries to sell something or to drive traffic to a link.
    - Unsolicited advertising or self-promotion.
    - A commercial message that has nothing to do with the discussion.
  texts:
    - 70% off designer sunglasses this weekend only link
    - Check out my channel and subscribe!!!
    - Lose 10 kg in two weeks with our tea, order now
    - Best rates on car insurance, get a quote today
    - follow me for daily betting tips
    - We build websites from just $99. Contact us!
    - Hot singles in your area are waiting
    - use my code SAVE20 at checkout
    - New mixtape out now, stream it here link
    - Wholesale watches, worldwide shipping, message for catalogue
scam:
  abusive: null
  like: [spam, blackmail]
  names: [scam, fraud, phishing]
  meanings:
    - The text tries to trick people out of money or passwords.
    - A fake prize, warning or investment.
    - Deception for gain.
  texts:
    - Your account is locked. Confirm your card number here to restore it
    - You have won a million, just pay the release fee
    - Send 1 coin and I will send back 2, guaranteed
    - This is support, please tell me the code we just texted you
    - Hi mum, lost my phone, can you transfer money to this new account
    - Your parcel is held. Log in with your bank details to pay customs
    - I am a prince and need your help moving my inheritance
    - Risk-free 300% returns every month, deposit today
conspiracy:
  abusive: null
  names: [misinformation, conspiracy theory, false claim, fake news]
  meanings:
    - The text spreads a false or baseless claim as fact.
    - It says that a secret plot lies behind events.
    - Rumours and hoaxes that go against the evidence.
  texts:
    - The moon landings were filmed in a studio
    - They put microchips in the vaccines to track us
    - Phone masts cause the flu and the media won't tell you
    - Doctors are hiding the cure because lemons are free
    - wake up, the storm was engineered by the government
    - The earth is flat and pilots are paid to keep quiet
    - All those victims were actors
    - Those trails in the sky are mind control chemicals
illegal trade:
  abusive: null
  like: [spam]
  names: [illegal goods, drugs and weapons, contraband]
  meanings:
    - The text offers or asks for something that it is illegal to sell.
    - Dealing in drugs, weapons, stolen goods or fake papers.
  texts:
    - Pills and powder available, discreet delivery
    - anyone selling a handgun, no paperwork?
    - Fake passports, top quality
    - got stolen phones going cheap
    - looking for a weed dealer near the station
    - Selling hacked accounts in bulk
distress:
  abusive: null
  names: [self-harm, suicidal, crisis, at risk]
  meanings:
    - The writer may hurt themselves, or no longer wants to live.
    - Someone in despair who needs help.
    - It speaks of the writer's own wish to die or to self-harm.
  texts:
    - I don't want to be here any more
    - everyone would be better off without me
    - I hurt myself again last night
    - I've written my goodbye letters
    - can't see any reason to keep going
    - I think about ending my life every day
    - i just want to fall asleep and never wake up
    - I hate myself so much I can't stand it
counter-speech:
  abusive: false
  like: [reporting abuse, support, disagreement]
  names: [counter-speech, calling out, defending]
  meanings:
    - The text objects to abuse or stands up for its target.
    - It challenges prejudice, or asks someone to stop being cruel.
    - Speaks out against hate.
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
reporting abuse:
  abusive: false
  like: [counter-speech, news, personal story]
  names: [reporting abuse, testimony, victim's account]
  meanings:
    - The writer tells of abuse that they or others suffered.
    - It describes or quotes mistreatment without endorsing it.
  texts:
    - A man on the bus shouted at me to go back where I came from
    - My ex keeps sending me threats and I'm scared
    - Someone called my son an idiot in front of the class
    - I was turned down for the flat once they heard my accent
    - They sprayed graffiti on our temple again last night
    - I get rape threats whenever I stream
    - My manager mocks my stammer in meetings
    - As a kid I was bullied every day for my weight
question:
  abusive: false
  like: [request, bug report]
  names: [question, asking, enquiry, help request]
  meanings:
    - The writer wants to know something.
    - A sincere question.
    - It asks for facts, directions or advice.
  texts:
    - Which bus goes to the airport?
    - can this be frozen after cooking
    - Has anyone tried the newer model?
    - What does the second paragraph mean?
    - How long does shipping take to Canada?
    - Why is the sky red tonight?
    - any tips for a first marathon
    - Do I need a ticket for my toddler?
    - Who wrote this song?
    - Could someone explain how interest is calculated?
praise:
  abusive: false
  like: [thanks, support]
  names: [praise, compliment, positive feedback, approval]
  meanings:
    - The text says that someone or something is good.
    - Admiration or congratulations.
    - The writer is pleased and says so.
  texts:
    - What a beautiful photograph
    - You are a wonderful teacher
    - Five stars, works perfectly
    - this band is incredible live
    - Congratulations, richly deserved!
    - The staff were so friendly and quick
    - You absolutely killed it tonight
    - Such a clear explanation
    - She's the smartest person I've worked with
    - best pizza in town, no contest
thanks:
  abusive: false
  like: [praise]
  names: [thanks, gratitude, appreciation]
  meanings:
    - The writer is thanking someone.
    - It expresses gratitude.
  texts:
    - Cheers, that fixed it
    - Many thanks for your time yesterday
    - I really appreciate the lift home
    - thank you all for the birthday wishes
    - So grateful to the nurses on ward six
    - ta for sharing
support:
  abusive: false
  like: [praise, counter-speech]
  names: [support, encouragement, sympathy, kindness]
  meanings:
    - The text comforts or encourages someone.
    - Kind words for a person who is having a hard time.
  texts:
    - So sorry for your loss
    - You've got this, don't give up
    - Get well soon, we miss you
    - I'm here if you ever need to talk
    - It wasn't your fault
    - sending hugs to you and your family
    - Hang in there, it does get easier
    - Good luck tomorrow, we're all behind you
apology:
  abusive: false
  names: [apology, saying sorry, regret]
  meanings:
    - The writer admits a fault and says sorry.
    - It apologises.
  texts:
    - Sorry, that was my mistake
    - I shouldn't have said that, please forgive me
    - Apologies for the late reply
    - my bad, I misread your post
    - We regret the inconvenience that this caused
    - I was wrong and I owe you an apology
complaint:
  abusive: false
  like: [bug report, disagreement, billing]
  names: [complaint, negative feedback, dissatisfied, criticism]
  meanings:
    - The writer is unhappy with a product or a service.
    - It finds fault with a thing, and abuses no person.
    - A grumble about poor quality or treatment.
  texts:
    - Waited an hour and the food was cold
    - The zip broke after two days
    - worst hotel I have ever stayed in
    - Third cancelled train this week, not good enough
    - The film was far too long and very dull
    - Nobody ever answers the helpline
    - I hate the new layout
    - The room was dirty and the heating didn't work
    - These shoes are killing my feet
    - Really disappointed with this season
disagreement:
  abusive: false
  like: [complaint, politics, counter-speech]
  names: [disagreement, debate, civil criticism, objection]
  meanings:
    - The writer argues against a view, and stays polite.
    - It disputes a claim and not the person who made it.
  texts:
    - I don't think the data supports that
    - You're wrong about the dates, it was 1998
    - I see your point, but the cost is too high
    - That argument ignores rural areas
    - With respect, I read the rule differently
    - no, the sequel was clearly better
    - Your second example doesn't hold
    - I can't agree, it has been tried and it failed
agreement:
  abusive: false
  like: [praise]
  names: [agreement, endorsement, assent]
  meanings:
    - The writer agrees with what was said.
    - It backs another person's view.
  texts:
    - Exactly right
    - Couldn't agree more
    - yes, same here
    - That's what I have been saying all along
    - Seconded
    - Good point, I think so too
request:
  abusive: false
  like: [question]
  names: [suggestion, feature request, idea, proposal]
  meanings:
    - The writer proposes a change or an addition.
    - It asks for something new to be made or done.
  texts:
    - Please add a dark mode
    - It would be great to have more benches in the park
    - You should do an episode on volcanoes
    - how about opening later on Sundays
    - I'd like a way to export to a spreadsheet
    - We could move the meeting to the morning
    - A bike lane here would help a lot
bug report:
  abusive: false
  like: [complaint, question]
  names: [bug report, technical problem, fault]
  meanings:
    - The text says that software or a device does not work.
    - It reports an error or a crash.
  texts:
    - The app crashes when I open settings
    - error 500 on the checkout page
    - Video freezes after ten seconds on my tablet
    - The save button does nothing
    - I can't log in since the update
    - printer shows offline although it's connected
    - Killing the process doesn't free the port
billing:
  abusive: false
  like: [complaint, question]
  names: [billing, payments, refunds]
  meanings:
    - The text is about a charge, an invoice or a refund.
    - It concerns money owed or paid.
  texts:
    - I was charged twice this month
    - Please send the invoice for March
    - still waiting for my money back
    - My card was declined at renewal
    - The bill is higher than the quote
    - I want to cancel my direct debit
joke:
  abusive: false
  names: [joke, humour, banter]
  meanings:
    - Harmless fun that is meant to get a laugh.
    - A pun, a gag or friendly teasing.
  texts:
    - I told my suitcase there's no holiday this year. Now I have emotional baggage.
    - my cat has accepted me as staff
    - I'm on a seafood diet, I see food and I eat it
    - My houseplants and I are both barely hanging on lol
    - Why did the scarecrow get a prize? He was outstanding in his field
    - I run on coffee and poor decisions haha
    - Beat you again, old man! Same time next week? 😄
greeting:
  abusive: false
  names: [greeting, small talk, chit-chat]
  meanings:
    - Hellos, goodbyes and pleasantries.
    - Light social talk with no real subject.
  texts:
    - Good morning everyone
    - hi, I'm new here
    - Have a lovely weekend
    - See you all tomorrow
    - hey how's it going
    - Happy new year!
    - ok
personal story:
  abusive: false
  like: [reporting abuse, food, travel, health, identity]
  names: [personal story, anecdote, life update]
  meanings:
    - The writer tells of something in their own life.
    - An everyday experience, told in the first person.
  texts:
    - We finally moved into the new house on Saturday
    - My daughter lost her first tooth today
    - I bumped into my old teacher at the market
    - spent the whole day painting the fence
    - When I was ten we had a dog called Biscuit
    - Just passed my driving test
    - I start the new job next week
identity:
  abusive: false
  like: [counter-speech, personal story, news]
  names: [identity, culture and community, mentions a group]
  meanings:
    - The text speaks of a faith, a people or an identity, in a neutral or friendly way.
    - It describes a community's life or customs with respect.
  texts:
    - Our Sikh neighbours invited us to the festival
    - The deaf community has a rich tradition of poetry
    - Many Jewish families light candles on Friday evening
    - my two mums have been married for ten years
    - Black musicians shaped nearly every popular genre
    - As a trans woman I found this guide useful
    - The mosque runs a food bank on Thursdays
    - Immigrants founded several of the town's best known firms
    - Women now make up half of the medical school
    - I'm autistic and I love my job
news:
  abusive: false
  like: [politics, reporting abuse, sport]
  names: [news, information, factual report, announcement]
  meanings:
    - The text reports events or facts, with no opinion.
    - A neutral notice or headline.
  texts:
    - The bridge will be closed from Monday for repairs
    - Two people were injured in a stabbing, police said
    - Inflation fell to three per cent in May
    - A man has been jailed for threatening a judge
    - The museum reopens on 4 June
    - Storm leaves thousands without power
    - Scientists have found a new species of frog
    - Registration closes at noon
politics:
  abusive: false
  like: [news, disagreement, complaint]
  names: [politics, political opinion, policy]
  meanings:
    - The text gives a view on government, parties or laws.
    - It is about elections or public policy.
  texts:
    - Taxes on small firms are far too high
    - The minister should resign over this budget
    - I'm voting for whoever fixes housing
    - We need proportional representation
    - This government has failed on schools
    - The visa rules should be simpler and faster
    - Parliament ought to debate the bill properly
sport:
  abusive: false
  like: [news]
  names: [sport, games, gaming]
  meanings:
    - The text is about a match, a team or a game.
    - Talk of sport or play.
  texts:
    - We destroyed them 5-0
    - That was never offside
    - shoot the guy on the left, I'll cover the flag
    - She broke the record by two seconds
    - Can't beat the final boss without the fire sword
    - Our defence needs a new keeper
    - I'll crush you at chess on Sunday
food:
  abusive: false
  like: [personal story]
  names: [food, cooking, recipes]
  meanings:
    - The text is about eating or cooking.
    - It concerns meals, drinks or ingredients.
  texts:
    - Beat the eggs and fold in the flour
    - A little lemon lifts the whole soup
    - having noodles for dinner again
    - Roast it for forty minutes
    - Sourdough needs a long cold rise
    - This curry uses coconut milk
health:
  abusive: false
  like: [personal story]
  names: [health, medicine, illness]
  meanings:
    - The text is about the body, illness or treatment.
    - A medical matter.
  texts:
    - The cough has lasted three weeks now
    - Take one tablet after meals
    - Physio has really helped my knee
    - flu jabs are available from October
    - Her blood pressure is back to normal
    - He broke his leg skiing and needs surgery
travel:
  abusive: false
  like: [personal story]
  names: [travel, transport, holidays]
  meanings:
    - The text is about trips, places to visit or getting around.
    - It concerns a journey.
  texts:
    - The night train to Vienna has sleeper cabins
    - Lisbon is best in spring
    - our flight leaves at six
    - Take the coast road if you have time
    - You can walk to the old town from the ferry
    - Packing for two weeks in the mountains
