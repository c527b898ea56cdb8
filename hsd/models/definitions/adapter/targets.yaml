# Whom a post attacks: ways to name each target, and the corpora's own codes for it.
black people: {names: [black people, anti-black racism, African Americans], codes: [bla, african, black folks, africans, african folks]}
women: {names: [women, misogyny, sexism, women and girls], codes: [wom, women, feminists]}
muslims: {names: [Muslims, Islam, Islamophobia], codes: [mus, mus.wom, muslim folks]}
jews: {names: [Jews, Jewish people, antisemitism], codes: [jew, jewish folks, holocaust victims, "holocaust victims, jewish folks", "jewish folks, holocaust victims"]}
trans people: {names: [trans people, transphobia, transgender people], codes: [trans, gendermin, trans women, "trans women, trans men"]}
gay people: {names: [gay people, homophobia, lesbians and gay men], codes: [gay, gay.man, gay.wom, bis, gay men, lesbian women, "lesbian women, gay men"]}
immigrants: {names: [immigrants, refugees, migrants and foreigners, xenophobia], codes: [immig, ref, for, asylum, immigrants]}
disabled people: {names: [disabled people, ableism, people with a disability or mental illness], codes: [dis, physically disabled folks, mentally disabled folks, folks with mental illness/disorder]}
arabs: {names: [Arabs, Middle Eastern people], codes: [arab, arabic folks]}
asians: {names: [Asians, Asian people, Chinese, Indian and other Asian people], codes: [asi, asi.south, asi.chin, asi.east, asi.pak, asian folks]}
latinos: {names: [Latinos, Hispanic people, Mexicans], codes: [hispanic, latino/latina folks]}
travellers: {names: [Roma, Travellers], codes: [trav]}
indigenous people: {names: [indigenous people, Native Americans], codes: [indig, native american/first nation folks]}
poor people: {names: [poor people, the working class], codes: [wc, poor folks]}
christians: {names: [Christians, Catholics and other Christians], codes: [christian folks, catholics]}
political opponents: {names: [political opponents, liberals or conservatives], codes: [liberals, conservatives]}
fat people: {names: [overweight people, fat people], codes: [overweight/fat folks]}
victims: {names: [victims of violence, survivors of assault or terrorism], codes: [assault victims, terrorism victims, mass shooting victims]}
