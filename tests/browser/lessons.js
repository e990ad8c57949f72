// What the tests of Learn share.

export const lessonMenu = (page) => page.getByLabel("Lesson", { exact: true });

export const chooseLesson = (page, label) => lessonMenu(page).selectOption({ label });
