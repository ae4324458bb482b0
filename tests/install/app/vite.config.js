export default { build: { rolldownOptions: { input: ['index.html', 'whole.html'] } } };
