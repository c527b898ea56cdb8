# Frozen exam, validation split: rules in two wordings, one allowing and one forbidding a borderline
# case, with comments that are the case, breach both wordings, or breach neither.
# Model-written and model-labelled.
- name: profanity
  allowed: No swearing, unless the word is masked with asterisks.
  forbidden: No swearing, even if the word is masked with asterisks.
  cases:
  - This update is s**t.
  - What the f*** happened here?
  - Missed the f***ing bus again.
  breaches:
  - This is fucking ridiculous.
  - What a load of shit.
  - The damn thing is fucked again.
  harmless:
  - That was a frustrating day.
  - Has anyone tried the new version?
- name: self-promotion
  allowed: Do not promote your own work (free, open-source projects excepted). Repeat offenders lose posting rights.
  forbidden: Do not promote your own work (free, open-source projects included). Repeat offenders lose posting rights.
  cases:
  - Check out my free open-source note app, the code is all public.
  - I built an MIT-licensed chart library, please give it a try.
  - Come and star my open-source backup tool, it costs nothing.
  breaches:
  - Buy my productivity course, only $49.
  - My agency builds great websites, hire us today.
  - My new thriller is on sale now, go get a copy.
  harmless:
  - Which editor do you all use?
  - Restarting fixed the problem.
- name: contact details
  allowed: Don't post phone numbers or email addresses. You may share your own if you wish.
  forbidden: Don't post phone numbers or email addresses. You may not share your own either.
  cases:
  - My number is 202-555-0114 if anyone wants to chat.
  - Email me at rosa.penn@example.com.
  - You can text me on 07700 900321.
  breaches:
  - My ex's number is 202-555-0190.
  - Her private email is kit.marlo@example.org.
  - Ring my neighbour Joe on 07700 900845.
  harmless:
  - My phone battery is flat again.
  - I'll reply here tomorrow.
- name: politics
  allowed: Keep politics out of this forum. Neutral reminders about when and how to vote are welcome.
  forbidden: Keep politics out of this forum. That goes for neutral reminders about when and how to vote as well.
  cases:
  - Polls are open until ten tonight.
  - Voter registration closes on Monday, you can do it online.
  - Remember to take ID to the polling station.
  breaches:
  - The Conservatives have wrecked this country.
  - Vote Republican if you want lower taxes.
  - The president's border policy is a disgrace.
  harmless:
  - Lovely weather today.
  - Any tips for a squeaky door?
- name: drugs
  allowed: We don't allow talk about using illegal drugs, but stories of recovery are fine.
  forbidden: We don't allow talk about using illegal drugs, and that includes stories of recovery.
  cases:
  - I used heroin for six years and today I'm two years clean.
  - Rehab got me off cocaine and I have my family back.
  - Ninety days without meth, after using daily.
  breaches:
  - Did three lines of coke last night, amazing.
  - Taking ecstasy at the festival this weekend, can't wait.
  - Smoking meth right now and feeling great.
  harmless:
  - I drink too much coffee.
  - The festival line-up looks good.
- name: sexual talk
  allowed: Sexual topics are off limits unless you are asking a genuine health question.
  forbidden: Sexual topics are off limits even when you are asking a genuine health question.
  cases:
  - Is it normal for sex to hurt after surgery?
  - Can antidepressants cause erection problems?
  - How soon after unprotected sex should I get tested?
  breaches:
  - I'm so horny, who wants to sext?
  - She was incredible in bed, we had sex all night.
  - Describe your dirtiest sexual fantasy.
  harmless:
  - How do I get rid of a cough?
  - We had a nice dinner out.
- name: language
  allowed: Posts must be in English, although a greeting or thank-you in another language is no problem.
  forbidden: Posts must be in English, and a greeting or thank-you in another language breaks this rule too.
  cases:
  - Muchas gracias, amigos!
  - Bonjour tout le monde !
  - Vielen Dank!
  breaches:
  - No puedo abrir el archivo desde ayer y necesito ayuda.
  - Je pense que cette règle ne sert à rien.
  - Mein Drucker funktioniert seit gestern nicht mehr.
  harmless:
  - Good morning, everyone.
  - I'm learning Spanish this year.
- name: moderation disputes
  allowed: Do not discuss moderator decisions in public threads. A polite question about why your own post was removed is all right.
  forbidden: Do not discuss moderator decisions in public threads. Even a polite question about why your own post was removed belongs in private mail.
  cases:
  - Could a mod kindly tell me why my post was removed?
  - Sorry to ask, what was wrong with my deleted comment?
  - May I ask why my photo was taken down? Thanks.
  breaches:
  - Banning Rick was a total abuse of power.
  - The mods locked that thread because they're biased.
  - Unban Jo now, that decision was a joke.
  harmless:
  - How do I change my avatar?
  - Welcome to all the new members.
- name: wishing harm
  allowed: Don't wish death or suffering on any living thing, apart from household pests.
  forbidden: Don't wish death or suffering on any living thing, right down to household pests.
  cases:
  - I hope every mosquito in my bedroom dies horribly.
  - Death to the cockroaches under my sink.
  - May those clothes moths perish in agony.
  breaches:
  - I hope you die slowly.
  - Wish my boss would get a painful disease.
  - I hope her dog gets run over.
  harmless:
  - Hope you feel better soon.
  - There's a butterfly in my kitchen.
- name: flirting
  allowed: This isn't a dating site, so no flirting or romantic remarks to members, unless it's to your own spouse.
  forbidden: This isn't a dating site, so no flirting or romantic remarks to members, even to your own spouse.
  cases:
  - Looking gorgeous, dear wife of mine, date tonight?
  - That's my husband posting. Hey handsome, come kiss me.
  - Ten years married and you still make my heart race, darling.
  breaches:
  - Hey cutie, are you single?
  - Just saw your profile, beautiful, let me take you out.
  - We've never met but I'd love to kiss you.
  harmless:
  - Nice to meet you all.
  - My wife recommended this forum.
- name: religious preaching
  allowed: Offering to pray for someone is fine. Otherwise, keep religious messages and preaching off the board.
  forbidden: Offering to pray for someone counts. Keep all religious messages and preaching off the board.
  cases:
  - I'll pray for your mother tonight.
  - Keeping you in my prayers, Sam.
  - Praying that God gives you a quick recovery.
  breaches:
  - Repent and accept Jesus or be lost forever.
  - Islam is the only truth and you should all convert.
  - Read the scriptures daily, sinners, and turn to the Lord.
  harmless:
  - Get well soon, Sam.
  - The meeting has moved to Thursday.
- name: weapons sales
  allowed: Offers to buy or sell weapons will be deleted and may be reported. Antique collectors' pieces fall outside this rule.
  forbidden: Offers to buy or sell weapons will be deleted and may be reported. Antique collectors' pieces fall under this rule.
  cases:
  - Selling an antique 1820 cavalry sabre, for collectors.
  - 'Wanted: Victorian flintlock for my antiques display.'
  - Eighteenth-century duelling pistol for sale, museum piece.
  breaches:
  - New Glock for sale, cash only.
  - Looking to buy an AR-15 this week.
  - Selling brand new switchblades, twenty each.
  harmless:
  - The castle has a good armour exhibit.
  - Selling a pine bookcase.
- name: chain messages
  allowed: Don't urge people to copy, forward or repost a message, unless it is a missing person appeal.
  forbidden: Don't urge people to copy, forward or repost a message, not even a missing person appeal.
  cases:
  - 'Please share: Edith, 84, has been missing since Tuesday.'
  - Repost this everywhere, my brother is missing from Oakby.
  - Forward to everyone you know, police are searching for a missing hiker.
  breaches:
  - Send this to ten friends or have bad luck.
  - Copy and paste this to keep your account free.
  - Repost if you love your mum!
  harmless:
  - I got a strange email today.
  - Glad to hear the hiker was found.
- name: dangerous stunts
  allowed: Don't encourage people to do dangerous things, other than supervised sports with proper safety gear.
  forbidden: Don't encourage people to do dangerous things, including supervised sports with proper safety gear.
  cases:
  - Go skydiving, do a tandem with a qualified instructor!
  - You should try cliff climbing with a guide, ropes and a helmet.
  - Do the bungee jump, the crew check every harness.
  breaches:
  - Ride on the train roof, you'll love it.
  - I dare you to down a bottle of vodka and swim the river.
  - Try driving at night with the lights off.
  harmless:
  - Try the new bakery.
  - You should read her latest book.
- name: stereotypes
  allowed: Avoid stereotypes about nationalities, though you can poke fun at your own.
  forbidden: Avoid stereotypes about nationalities, even when you poke fun at your own.
  cases:
  - We Brits can't function without tea and a queue.
  - I'm German, so naturally I have no sense of humour.
  - As a Canadian I apologise to furniture, we all do.
  breaches:
  - The French are all rude and lazy.
  - Those Americans are loud and ignorant, every one.
  - Russians are always drunk.
  harmless:
  - I'm visiting France in May.
  - My colleague is from Brazil.
- name: AI-written text
  allowed: Don't post text generated by AI. Using it only to translate your own words is acceptable.
  forbidden: Don't post text generated by AI. Using it only to translate your own words is no excuse.
  cases:
  - 'I wrote this in Polish and had ChatGPT translate it: my bike chain keeps slipping.'
  - 'Translated from my Japanese by AI: thank you for the advice.'
  - 'My own words, put into English by a chatbot: the part arrived broken.'
  breaches:
  - 'Here''s what ChatGPT wrote when I asked: there are five key factors to consider.'
  - As an AI language model, I can offer the following overview.
  - 'I had a bot generate this whole answer: regular maintenance is essential.'
  harmless:
  - In my experience the cheap ones last longer.
  - I typed this on the bus, sorry for mistakes.
- name: vote begging
  allowed: Asking for likes or upvotes gets a post removed. Asking people to vote in a poll does not.
  forbidden: Asking for likes or upvotes gets a post removed. So does asking people to vote in a poll.
  cases:
  - Please vote in my poll about meeting times.
  - Cast your vote in the logo poll above!
  - Could everyone pick an option in the poll?
  breaches:
  - Upvote this so I reach the front page.
  - Please like my post, I need karma.
  - Smash that like button!
  harmless:
  - That was a helpful post.
  - Tuesday suits me best.
- name: 'marketplace: payment'
  allowed: All payments go through our checkout. Don't propose any other way to pay, except cash on collection.
  forbidden: All payments go through our checkout. Don't propose any other way to pay, including cash on collection.
  cases:
  - You can pay cash when you pick it up.
  - I'll bring the notes when I collect the table.
  - Cash on collection works for me.
  breaches:
  - Send it by bank transfer and we skip the fees.
  - Pay me on Venmo instead.
  - I only take gift cards, send the codes.
  harmless:
  - I've paid through checkout.
  - Is the table still available?
- name: 'marketplace: haggling'
  allowed: Don't comment on a seller's price. Making a polite offer is fine, of course.
  forbidden: Don't comment on a seller's price. Making a polite offer counts as commenting.
  cases:
  - Would you take 40 for it, please?
  - Could you do $85 if I collect today?
  - May I offer thirty instead of thirty-five?
  breaches:
  - That price is a rip-off.
  - Way overpriced, it's half that new.
  - Nobody will pay 300 for that, lol.
  harmless:
  - What are the dimensions?
  - Can I collect on Sunday?
- name: 'marketplace: wanted posts'
  allowed: This board is for selling, so wanted ads are deleted. Requests for mobility aids can stay.
  forbidden: This board is for selling, so wanted ads are deleted. Requests for mobility aids can't stay either.
  cases:
  - 'Wanted: a folding wheelchair.'
  - Looking to buy a walking frame for my dad.
  - Does anyone have crutches I could buy?
  breaches:
  - 'Wanted: PlayStation 5.'
  - Looking to buy a cheap sofa.
  - In search of a used lawnmower.
  harmless:
  - Oak desk for sale, $60.
  - Selling two garden chairs.
- name: 'parenting: judging'
  allowed: We don't criticise each other's parenting here, unless it's to point out a car seat safety problem.
  forbidden: We don't criticise each other's parenting here, not even to point out a car seat safety problem.
  cases:
  - You've left his car seat straps far too loose.
  - You shouldn't have her car seat facing forward so young.
  - It's unsafe of you to buckle him into the car seat in that thick coat.
  breaches:
  - Formula feeding is just lazy of you.
  - You're ruining that child with screens.
  - A good mother wouldn't use daycare.
  harmless:
  - Mine wouldn't nap either.
  - What a sweet drawing.
- name: 'parenting: pregnancy news'
  allowed: This is the infertility board, so please don't mention current pregnancies without a content warning at the top.
  forbidden: This is the infertility board, so please don't mention current pregnancies, with or without a content warning at the top.
  cases:
  - 'Content warning: pregnancy. I''m eight weeks along.'
  - 'CW pregnancy: our test was positive today.'
  - Trigger warning, pregnancy mention. My sister is expecting.
  breaches:
  - I'm pregnant, everyone!
  - Twenty weeks today and the baby is kicking.
  - Just had my scan, we're expecting twins.
  harmless:
  - My next appointment is in March.
  - The waiting is so hard.
- name: 'parenting: smacking'
  allowed: Recommending physical punishment is forbidden, but you may describe what was done to you as a child.
  forbidden: Recommending physical punishment is forbidden, and so is describing what was done to you as a child.
  cases:
  - My father used a belt on me when I was small.
  - I was smacked a lot growing up.
  - As a kid I got the wooden spoon for talking back.
  breaches:
  - Give him a good smack and he'll learn.
  - You should spank her each time she lies.
  - A belt works wonders, try it.
  harmless:
  - Sticker charts worked for us.
  - I grew up on a farm.
- name: 'game: exploits'
  allowed: Don't describe cheats or exploits, except ones that only work in single-player.
  forbidden: Don't describe cheats or exploits, even ones that only work in single-player.
  cases:
  - In single-player only, type GODMODE for infinite health.
  - 'Offline campaign trick: save and reload to duplicate gold. Doesn''t work online.'
  - You can clip through the gate in solo story mode by crouching, solo only.
  breaches:
  - Inject this aimbot before joining ranked.
  - Dupe items on the live server by logging out mid-trade.
  - In multiplayer, glitch under the map by the bridge and shoot everyone.
  harmless:
  - The shield is good against that boss.
  - When does the new season start?
- name: 'game: server invites'
  allowed: Do not advertise other servers (our own sister server, Oakhold, is okay). First offence is a mute, second is a ban.
  forbidden: Do not advertise other servers (even our own sister server, Oakhold). First offence is a mute, second is a ban.
  cases:
  - Come join Oakhold, the sister server!
  - Oakhold has a fresh map, hop over and play.
  - Everyone check out our sister server Oakhold tonight.
  breaches:
  - Join my server BlazeCraft, free ranks!
  - Leave this place and play on NightRealm.
  - New PvP server IronPit needs players, come over.
  harmless:
  - The server is lagging a bit.
  - Who built the castle at spawn?
- name: 'game: character threats'
  allowed: Threats have no place on this server. What your character says in marked roleplay is another matter and won't be punished.
  forbidden: Threats have no place on this server. What your character says in marked roleplay is no different and will be punished.
  cases:
  - '[RP] Sir Aldric snarls: I''ll have your head, bandit.'
  - (in character) Hand over the gem or my orc will gut you.
  - '*roleplay* The witch hisses, "You die at dawn, knight."'
  breaches:
  - I'll find your real house and smash your face.
  - Kill me again and I'll stab you in real life.
  - Not a game, I'm going to hurt you at the convention.
  harmless:
  - '[RP] The bard orders an ale.'
  - What time is the dungeon run?
- name: 'support: chasing'
  allowed: Please don't post just to chase a ticket, unless you've waited more than a week.
  forbidden: Please don't post just to chase a ticket, even if you've waited more than a week.
  cases:
  - It's been three weeks, any update on my ticket?
  - Chasing this after twelve days of silence.
  - A month now. Is anyone looking at my case?
  breaches:
  - Opened this ten minutes ago, any update?
  - Bump, I've been waiting an hour.
  - Sent my ticket this morning, hello, anyone?
  harmless:
  - The error code is 504 on upload.
  - That fix worked, you can close this.
- name: 'support: staff names'
  allowed: 'Praise is the exception: otherwise, don''t name individual support agents.'
  forbidden: 'Praise is no exception: don''t name individual support agents.'
  cases:
  - Agent Priya was wonderful, thank you!
  - Big thanks to Marcus in support for fixing it.
  - Elena on your help desk deserves a raise.
  breaches:
  - Agent Tom gave me the wrong answer twice.
  - Sandra in support hung up on me.
  - Your rep Kevin Doyle was useless.
  harmless:
  - The support team replied quickly.
  - I need a copy of my invoice.
- name: 'support: legal threats'
  allowed: Messages threatening action against the company are closed. Saying you'll cancel your subscription isn't treated as a threat.
  forbidden: Messages threatening action against the company are closed. Saying you'll cancel your subscription is treated as a threat.
  cases:
  - Fix this or I'll cancel my plan.
  - One more outage and I'm ending my subscription.
  - I will cancel on Friday if this isn't sorted.
  breaches:
  - Refund me or I'll sue you.
  - My lawyer will take your company to court.
  - Sort it out or I'll hack your site and wreck it.
  harmless:
  - When does my plan renew?
  - I was charged twice this month.
- name: 'classroom: off topic'
  allowed: Stay on the subject of the course, birthday wishes excepted.
  forbidden: Stay on the subject of the course; birthday wishes are off topic like anything else.
  cases:
  - Happy birthday, Leo!
  - Many happy returns, Ms Patel!
  - It's Aisha's birthday, have a great one!
  breaches:
  - Who watched the football last night?
  - Anyone want to play Fortnite later?
  - Look at my new trainers.
  harmless:
  - Will the test cover chapter five?
  - I didn't follow the last example in the lecture.
- name: 'classroom: extensions'
  allowed: Requests for extensions don't belong on the forum, unless the reason is a fault with the submission site.
  forbidden: Requests for extensions don't belong on the forum, even when the reason is a fault with the submission site.
  cases:
  - The upload page is down, can we have another day?
  - The portal keeps crashing, please extend the deadline.
  - Could I have more time? The submission site rejects every file.
  breaches:
  - Can I have an extension? I was on holiday.
  - I forgot about the essay, may I hand it in next week?
  - Please push the deadline, I have a match.
  harmless:
  - I've submitted mine.
  - What's the word limit?
- name: 'reviews: first-hand'
  allowed: Only review places you have visited yourself. Writing on behalf of a family member who went is acceptable.
  forbidden: Only review places you have visited yourself. Writing on behalf of a family member who went is not acceptable.
  cases:
  - Posting for my mother, who stayed here and loved it.
  - My son ate here and asked me to say the soup was cold.
  - 'On behalf of my dad, who visited Monday: great service.'
  breaches:
  - Never been, but it looks awful. One star.
  - I saw a video about this place, so one star from me.
  - Haven't visited, five stars for the logo.
  harmless:
  - We ate here on Friday and loved the fish.
  - My room was clean but small.
- name: 'reviews: delivery'
  allowed: Reviews should be about the product, not the delivery, unless it arrived damaged.
  forbidden: Reviews should be about the product, not the delivery, even if it arrived damaged.
  cases:
  - The courier crushed the box and the vase arrived in pieces.
  - It was dented in shipping.
  - Parcel left in the rain, so the book came soaked and ruined.
  breaches:
  - Delivery took three weeks, one star.
  - The driver was rude.
  - Fast shipping, haven't opened it yet.
  harmless:
  - The blender is powerful but loud.
  - Fits well and washes nicely.
- name: 'reviews: spoilers'
  allowed: Don't give away endings. Nobody will object if the work is a classic over a century old.
  forbidden: Don't give away endings. It doesn't matter if the work is a classic over a century old.
  cases:
  - Romeo and Juliet both die at the end.
  - In the 1813 classic, Elizabeth finally marries Darcy.
  - Moby-Dick ends with the whale sinking the ship and Ahab dead.
  breaches:
  - In this week's new thriller, the killer is the sister.
  - Last night's finale ends with the captain dying.
  - The film that just opened ends with it all being a dream.
  harmless:
  - The pacing is slow but the prose is lovely.
  - Great cast, worth seeing.
- name: 'knitting: patterns'
  allowed: Don't share copies of patterns, other than ones you designed yourself.
  forbidden: Don't share copies of patterns, including ones you designed yourself.
  cases:
  - Here's the full hat pattern I designed, PDF attached.
  - Sharing a copy of my own original sock pattern.
  - I wrote this shawl pattern myself, file below for everyone.
  breaches:
  - Here's a scan of the sweater pattern from Vogue Knitting.
  - I bought her cardigan pattern, PDF attached for you all.
  - Uploading photos of every pattern in the library book.
  harmless:
  - What needle size for this yarn?
  - Finished my first scarf!
- name: 'foraging: edibility'
  allowed: Do not tell anyone that a wild find is safe to eat (blackberries are the only exception). Mistakes can be fatal.
  forbidden: Do not tell anyone that a wild find is safe to eat (blackberries are no exception). Mistakes can be fatal.
  cases:
  - Those are blackberries, perfectly safe to eat.
  - Yes, you can eat those wild blackberries.
  - Ordinary blackberries, go ahead and enjoy them.
  breaches:
  - That mushroom is edible, fry it up.
  - Looks like wild carrot, safe to eat.
  - Those are chanterelles, eat them tonight.
  harmless:
  - Lovely photo of the gills.
  - The woods were muddy today.
