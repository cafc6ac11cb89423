const words = (text: string) => text.split(/,\s*/);

/** Each row has a nationality, then women's names, men's names and family names. */
export const ORIGINS = [
  [
    'Singaporean',
    'Mei Ling, Hui Min, Xin Yi, Shu Fen, Li Ting',
    'Wei Jie, Jun Hao, Kok Leong, Zhi Wei',
    'Tan, Lim, Ong, Goh, Chua, Teo, Koh, Ng, Yeo, Sim',
  ],
  [
    'Singaporean',
    'Siti, Nurul, Farah, Aisyah',
    'Hafiz, Irfan, Syafiq, Danial',
    'Rahman, Ismail, Yusof, Hassan, Osman, Ibrahim, Salleh, Aziz, Hamid',
  ],
  [
    'Indian',
    'Kavitha, Priya, Ananya, Divya',
    'Arjun, Rohan, Karthik, Vikram',
    'Nair, Iyer, Menon, Sharma, Pillai, Rao, Patel, Reddy, Das',
  ],
  [
    'Chinese',
    'Meiling (美玲), Yutong (雨桐), Xinyi (欣怡), Siqi (思琪)',
    'Haoran (浩然), Zixuan (子轩), Junjie (俊杰), Mingzhe (明哲)',
    'Chen, Wang, Li, Zhang, Liu, Zhao, Huang, Zhou',
  ],
  [
    'Malaysian',
    'Jia Wen, Pei Shan, Amirah',
    'Chee Keong, Aiman, Kah Wai',
    'Wong, Yap, Cheah, Abdullah, Loh, Khoo, Liew, Foo',
  ],
  [
    'Vietnamese',
    'Linh, Thảo, Hương',
    'Minh, Đức, Quân',
    'Nguyễn, Trần, Phạm, Lê, Hoàng, Võ, Đặng, Bùi',
  ],
  [
    'French',
    'Chloé, Inès, Léa',
    'Théo, Hugo, Raphaël',
    'Lefèvre, Moreau, Girard, Roux, Fournier, Blanc, Mercier, Garnier',
  ],
  [
    'Irish',
    'Aoife, Niamh, Orla',
    'Cian, Seán, Rory',
    "O'Brien, Walsh, Doyle, O'Shea, Byrne, Kelly, Quinn, Nolan",
  ],
  [
    'Spanish',
    'Lucía, Marta, Inés',
    'José, Álvaro, Mateo',
    'Muñoz, García, Serrano, Peña, Ortega, Navarro, Vidal, Molina',
  ],
].map(([nationality = '', women = '', men = '', families = '']) => {
  return { nationality, women: words(women), men: words(men), families: words(families) };
});
export const LOCAL_ORIGINS = ORIGINS.slice(0, 3);

export type Origin = (typeof ORIGINS)[number];
